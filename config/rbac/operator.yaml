# Generated from charts/hearth by make generate. DO NOT EDIT.
---
# Source: hearth/templates/rbac-operator.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: hearth-operator
  namespace: "hearth-system"
  labels:
    app.kubernetes.io/instance: hearth
    app.kubernetes.io/name: hearth
    app.kubernetes.io/version: 0.2.0
rules:
  - apiGroups:
    - ""
    resources:
    - events
    verbs:
    - create
    - list
  - apiGroups:
    - ""
    resources:
    - persistentvolumeclaims
    verbs:
    - list
    - patch
  - apiGroups:
    - ""
    resources:
    - pods
    verbs:
    - delete
    - list
  - apiGroups:
    - ""
    resources:
    - secrets
    - services
    verbs:
    - create
    - delete
    - get
    - list
    - patch
    - watch
  - apiGroups:
    - apps
    resources:
    - statefulsets
    verbs:
    - create
    - delete
    - get
    - list
    - patch
    - watch
  - apiGroups:
    - coordination.k8s.io
    resources:
    - leases
    verbs:
    - create
  - apiGroups:
    - coordination.k8s.io
    resourceNames:
    - hearth
    resources:
    - leases
    verbs:
    - get
    - update
  - apiGroups:
    - events.k8s.io
    resources:
    - events
    verbs:
    - create
    - patch
  - apiGroups:
    - hearth.dev
    resources:
    - backupstores
    verbs:
    - create
    - get
    - list
    - watch
  - apiGroups:
    - hearth.dev
    resources:
    - backupstores/status
    - datastores/status
    verbs:
    - patch
  - apiGroups:
    - hearth.dev
    resources:
    - datastores
    verbs:
    - create
    - get
    - list
    - patch
    - watch
  - apiGroups:
    - policy
    resources:
    - poddisruptionbudgets
    verbs:
    - create
    - delete
    - get
    - list
    - patch
    - watch
---
# Source: hearth/templates/rbac-operator.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: hearth-operator
  namespace: "hearth-system"
  labels:
    app.kubernetes.io/instance: hearth
    app.kubernetes.io/name: hearth
    app.kubernetes.io/version: 0.2.0
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: hearth-operator
subjects:
  - kind: ServiceAccount
    name: hearth
    namespace: "hearth-system"
---
# Source: hearth/templates/rbac-tenants.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: hearth-tenants
  labels:
    app.kubernetes.io/instance: hearth
    app.kubernetes.io/name: hearth
    app.kubernetes.io/version: 0.2.0
rules:
  - apiGroups:
    - ""
    resources:
    - events
    verbs:
    - list
  - apiGroups:
    - ""
    resources:
    - namespaces
    verbs:
    - get
  - apiGroups:
    - ""
    resources:
    - pods
    verbs:
    - list
    - watch
  - apiGroups:
    - ""
    resources:
    - secrets
    - services
    verbs:
    - create
    - delete
    - get
    - list
    - patch
    - watch
  - apiGroups:
    - apps
    resources:
    - deployments
    verbs:
    - create
    - delete
    - get
    - list
    - patch
    - watch
  - apiGroups:
    - apps
    resources:
    - replicasets
    verbs:
    - list
  - apiGroups:
    - cluster.x-k8s.io
    resources:
    - clusters
    verbs:
    - list
    - watch
  - apiGroups:
    - events.k8s.io
    resources:
    - events
    verbs:
    - create
    - patch
  - apiGroups:
    - hearth.dev
    resources:
    - kubeconfigs
    verbs:
    - create
    - get
    - list
    - patch
    - watch
  - apiGroups:
    - hearth.dev
    resources:
    - kubeconfigs/status
    - tenantbackups/status
    - tenantclaims/status
    - tenantcontrolplanes/status
    - tenantpools/status
    - tenantrestores/status
    verbs:
    - patch
  - apiGroups:
    - hearth.dev
    resources:
    - tenantbackups
    - tenantcontrolplanes
    verbs:
    - create
    - delete
    - get
    - list
    - patch
    - watch
  - apiGroups:
    - hearth.dev
    resources:
    - tenantclaims
    verbs:
    - get
    - list
    - patch
    - watch
  - apiGroups:
    - hearth.dev
    resources:
    - tenantpools
    verbs:
    - get
    - list
    - watch
  - apiGroups:
    - hearth.dev
    resources:
    - tenantrestores
    verbs:
    - create
    - delete
    - get
    - list
    - watch
  - apiGroups:
    - policy
    resources:
    - poddisruptionbudgets
    verbs:
    - create
    - delete
    - get
    - list
    - patch
    - watch
---
# Source: hearth/templates/rbac-tenants.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: hearth-tenants
  labels:
    app.kubernetes.io/instance: hearth
    app.kubernetes.io/name: hearth
    app.kubernetes.io/version: 0.2.0
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: hearth-tenants
subjects:
  - kind: ServiceAccount
    name: hearth
    namespace: "hearth-system"
---
# Source: hearth/templates/rbac-metrics.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: hearth-metrics-reader
  labels:
    app.kubernetes.io/instance: hearth
    app.kubernetes.io/name: hearth
    app.kubernetes.io/version: 0.2.0
rules:
  - nonResourceURLs: [/metrics]
    verbs: [get]
---
# Source: hearth/templates/rbac-metrics.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: hearth-metrics-auth
  labels:
    app.kubernetes.io/instance: hearth
    app.kubernetes.io/name: hearth
    app.kubernetes.io/version: 0.2.0
rules:
  - apiGroups: [authentication.k8s.io]
    resources: [tokenreviews]
    verbs: [create]
  - apiGroups: [authorization.k8s.io]
    resources: [subjectaccessreviews]
    verbs: [create]
---
# Source: hearth/templates/rbac-metrics.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: hearth-metrics-auth
  labels:
    app.kubernetes.io/instance: hearth
    app.kubernetes.io/name: hearth
    app.kubernetes.io/version: 0.2.0
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: hearth-metrics-auth
subjects:
  - kind: ServiceAccount
    name: hearth
    namespace: "hearth-system"
