image:
  # The name under which `make dist` tags the image. After `make push`, name your registry here.
  repository: localhost/hearth
  # Defaults to the chart's appVersion.
  tag: ""
  # sha256:…, which replaces the tag.
  digest: ""
  pullPolicy: IfNotPresent
imagePullSecrets: []

# With more than one, a standby takes over when the leader stops.
replicas: 1

# The namespaces that may hold tenants; they must exist. Empty means all. With a list, the
# operator gets a Role in each and no ClusterRoleBinding.
watchNamespaces: []

# Where the images of tenants, their add-ons and managed etcd come from.
imageRepository: registry.k8s.io

# The DataStore "default", which the operator creates when it is absent. Once it exists, edit
# the DataStore and not these values.
defaultDataStore:
  enabled: true
  # 1 or 3 etcd members.
  replicas: 3
  # Defaults to the cluster's default class.
  storageClassName: ""
  # Defaults to the etcd that this release was tested with, from imageRepository.
  image: ""
  # As spec.etcd.managed.pod of a DataStore. A field that is left out is taken from the operator's own
  # imagePullSecrets, nodeSelector, tolerations, affinity.nodeAffinity or priorityClassName.
  pod: {}

# The BackupStore "default", which the operator creates when it is absent and these values name a
# bucket. Without one, nothing is backed up. Once it exists, edit the BackupStore and not these
# values. See docs/backup.md.
defaultBackupStore:
  s3:
    # Such as https://s3.eu-west-1.amazonaws.com.
    endpoint: ""
    bucket: ""
    prefix: ""
    region: ""
    # A Secret in the release's namespace, with AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.
    credentialsSecretName: ""
    # In place of that Secret, use what AWS gives to the operator's pod; see serviceAccount.
    workloadIdentity: false
  encryption:
    # A Secret in the release's namespace, whose identity.agekey is what age-keygen writes.
    ageSecretName: ""
  allowedNamespaces: ["*"]
  defaults:
    schedule: "0 */6 * * *"
    keep: 28
  # Entries of {from: NAMESPACE-UID, namespace: NAME}, for the archives of a cluster that is gone.
  adopt: []
# Room on the operator's node for the archives that are being written or loaded.
backupSpoolGiB: 4

serviceAccount:
  # Such as eks.amazonaws.com/role-arn, for workloadIdentity.
  annotations: {}

# Set no user or group on the pods of tenants and of managed etcd, for platforms that assign them,
# such as OpenShift. A change replaces those pods.
platformUIDs: false

# Many tenants behind one address; see docs/gateway.md.
gateway:
  # The Gateways that tenants may use, each as namespace/name. The first is the default. Their
  # namespaces must exist.
  gateways: []
  # A tenant is called <name>.<namespace>.<domain>. Point *.<domain> at the Gateway in DNS.
  domain: ""
  # Further domains for the tenants of one namespace, such as {team-a: [k8s.team-a.example]}.
  hostSuffixes: {}
  # Hearth's image for the pods and the workers of those tenants. Defaults to the operator's own.
  workerImage: ""

# For infrastructure providers; see docs/providers.md.
clusterAPI:
  # The kinds, such as AWSCluster, that Hearth may read and give the tenant's endpoint to.
  infrastructureKinds: []
  # The providers that may read tenants, each as namespace/name of its ServiceAccount.
  providerServiceAccounts: []

metrics:
  # true serves HTTPS on port 8443, to callers that Kubernetes authorizes for /metrics. The operator
  # asks the API server about each, which takes a ClusterRoleBinding; see watchNamespaces.
  # false serves plain HTTP on port 8080, to anyone who can reach the pod.
  secure: true

# For the Prometheus Operator and Grafana; see docs/monitoring.md.
monitoring:
  # The labels by which your Prometheus selects ServiceMonitors and PrometheusRules.
  labels: {}
  serviceMonitor:
    enabled: false
    intervalSeconds: 30
    # Scrape with the token of a ServiceAccount that the chart makes, for a Prometheus that refuses
    # bearerTokenFile, such as OpenShift's.
    createToken: false
    # More fields for its endpoint, such as authorization or metricRelabelings.
    endpoint: {}
  dashboard:
    enabled: false
    # The labels by which Grafana's sidecar finds the ConfigMap.
    labels:
      grafana_dashboard: "1"
  alerts:
    enabled: false
    # Where your responders read docs/runbook.md. Each alert adds its section's anchor.
    runbookURL: docs/runbook.md
    # How long an alert outlasts its cause, so that an operator restart resolves nothing.
    keepFiringSeconds: 300
    # How long each fault may last before it is reported.
    phaseStuckSeconds: 600
    adminKubeconfigNotReadySeconds: 600
    controllersNotReadySeconds: 300
    workersDisconnectedSeconds: 600
    revocationPendingSeconds: 300
    rolloutStuckSeconds: 900
    deletionStuckSeconds: 900
    dataStoreNotReadySeconds: 120
    memberUnhealthySeconds: 300
    backupNotCurrentSeconds: 3600
    backupStoreNotReadySeconds: 900
    restoreStuckSeconds: 1800
    routeNotReadySeconds: 300
    moveStuckSeconds: 900
    poolEmptySeconds: 600
    operatorAbsentSeconds: 300
    # So many repairs in one tenant, within that time, are repeated drift.
    driftRepairs: 5
    driftWindowSeconds: 3600
    certificateExpiryDays: 30
    dataStoreFullPercent: 80
    tenantQuotaPercent: 80

# These default to the operator's own defaults, which `hearth --help` shows.
# Objects of one kind that are reconciled at once.
concurrency: null
# The operator's rate limit towards the management cluster.
kubeAPI:
  qps: null
  burst: null

# debug, info or error.
logLevel: info
# More flags for the operator, each as --name=value.
extraArgs: []

crds:
  # Turn off for a second release in one cluster: only one can own the CRDs.
  enabled: true

resources:
  requests:
    cpu: 50m
    memory: 128Mi
nodeSelector: {}
tolerations: []
affinity: {}
priorityClassName: ""
podAnnotations: {}
podLabels: {}
# Labels for every object of the chart.
commonLabels: {}
