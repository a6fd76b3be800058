---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.23.0
  name: tenantcontrolplanes.hearth.dev
spec:
  group: hearth.dev
  names:
    categories:
    - hearth
    kind: TenantControlPlane
    listKind: TenantControlPlaneList
    plural: tenantcontrolplanes
    shortNames:
    - tcp
    singular: tenantcontrolplane
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.version
      name: Version
      type: string
    - jsonPath: .spec.replicas
      name: Desired
      type: integer
    - jsonPath: .status.readyReplicas
      name: Serving
      type: integer
    - jsonPath: .status.conditions[?(@.type=='AdminKubeconfigReady')].reason
      name: Kubeconfig
      type: string
    - jsonPath: .status.conditions[?(@.type=='Ready')].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=='Ready')].reason
      name: Reason
      type: string
    - jsonPath: .status.endpoint.host
      name: Endpoint
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    - jsonPath: .spec.dataStoreRef.name
      name: DataStore
      priority: 1
      type: string
    - jsonPath: .status.conditions[?(@.type=='Ready')].message
      name: Message
      priority: 1
      type: string
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          TenantControlPlane is a Kubernetes control plane that runs as pods in this namespace.
          Once its condition AdminKubeconfigReady is True, the kubeconfig in the Secret
          <name>-admin-kubeconfig works on the first request.
        properties:
          apiVersion:
            description: |-
              APIVersion defines the versioned schema of this representation of an object.
              Servers should convert recognized schemas to the latest internal value, and
              may reject unrecognized values.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources
            type: string
          kind:
            description: |-
              Kind is a string value representing the REST resource this object represents.
              Servers may infer this from the endpoint the client submits requests to.
              Cannot be updated.
              In CamelCase.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
            type: string
          metadata:
            type: object
          spec:
            description: spec is the control plane that you ask for. Only version
              is required.
            properties:
              addons:
                description: addons are the programs that Hearth keeps running on
                  the tenant's workers.
                properties:
                  coreDNS:
                    description: coreDNS is the cluster's DNS. It is on by default.
                    properties:
                      enabled:
                        description: enabled defaults to true.
                        type: boolean
                      image:
                        description: image replaces the image that Hearth picks for
                          the running Kubernetes version.
                        maxLength: 512
                        type: string
                        x-kubernetes-validations:
                        - message: must be an image reference with no scheme, such
                            as mirror.example.com/coredns:v1.12.1
                          rule: self.trim().matches('^[A-Za-z0-9][A-Za-z0-9._:/@-]*$')
                            && !self.contains('//')
                    type: object
                  konnectivity:
                    description: |-
                      konnectivity carries logs, exec and calls to in-tenant webhooks through tunnels that the
                      workers open, for control planes that cannot reach their workers. It is off by default.
                    properties:
                      agentImage:
                        description: agentImage replaces the image of the agent.
                        maxLength: 512
                        type: string
                        x-kubernetes-validations:
                        - message: must be an image reference with no scheme, such
                            as mirror.example.com/coredns:v1.12.1
                          rule: self.trim().matches('^[A-Za-z0-9][A-Za-z0-9._:/@-]*$')
                            && !self.contains('//')
                      enabled:
                        description: enabled defaults to false.
                        type: boolean
                      port:
                        description: |-
                          port is where agents reach the servers on the endpoint's host. It defaults to the Service's
                          konnectivity port, 8132, or for a NodePort Service to that port's node port.
                        format: int32
                        maximum: 65535
                        minimum: 1
                        type: integer
                      serverImage:
                        description: serverImage replaces the image of the server.
                        maxLength: 512
                        type: string
                        x-kubernetes-validations:
                        - message: must be an image reference with no scheme, such
                            as mirror.example.com/coredns:v1.12.1
                          rule: self.trim().matches('^[A-Za-z0-9][A-Za-z0-9._:/@-]*$')
                            && !self.contains('//')
                    type: object
                  kubeProxy:
                    description: kubeProxy implements Services on each worker. It
                      is on by default.
                    properties:
                      enabled:
                        description: enabled defaults to true.
                        type: boolean
                      image:
                        description: image replaces the image that Hearth picks for
                          the running Kubernetes version.
                        maxLength: 512
                        type: string
                        x-kubernetes-validations:
                        - message: must be an image reference with no scheme, such
                            as mirror.example.com/coredns:v1.12.1
                          rule: self.trim().matches('^[A-Za-z0-9][A-Za-z0-9._:/@-]*$')
                            && !self.contains('//')
                    type: object
                type: object
              adminKubeconfig:
                description: adminKubeconfig controls the credential in the Secret
                  <name>-admin-kubeconfig.
                properties:
                  revoked:
                    description: |-
                      revoked removes the binding of the group kubeadm:cluster-admins and keeps it away.
                      Undoing it revives every admin certificate that has not expired.
                    type: boolean
                type: object
              apiServer:
                description: apiServer tunes kube-apiserver.
                properties:
                  resources:
                    description: resources are the container's requests and limits.
                      CPU and memory requests have defaults.
                    properties:
                      limits:
                        additionalProperties:
                          anyOf:
                          - type: integer
                          - type: string
                          pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                          x-kubernetes-int-or-string: true
                        description: limits is the most that the container may use.
                        maxProperties: 16
                        type: object
                      requests:
                        additionalProperties:
                          anyOf:
                          - type: integer
                          - type: string
                          pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                          x-kubernetes-int-or-string: true
                        description: requests is what the scheduler reserves for the
                          container.
                        maxProperties: 16
                        type: object
                    type: object
                type: object
              certificates:
                description: certificates shapes the certificates that Hearth issues
                  and renews.
                properties:
                  extraSANs:
                    description: extraSANs are further DNS names and IP addresses
                      for the API server's certificate.
                    items:
                      maxLength: 253
                      type: string
                      x-kubernetes-validations:
                      - message: must be a DNS name or an IP address with no scheme
                          or port, such as api.example.com, *.example.com or 192.0.2.1
                        rule: isIP(self.trim()) || self.trim().matches('^(?i)([*][.])?([a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?[.])*[a-z]([-a-z0-9]{0,61}[a-z0-9])?[.]?$')
                    maxItems: 256
                    type: array
                    x-kubernetes-list-type: atomic
                  keyAlgorithm:
                    description: |-
                      keyAlgorithm is the kind of key that Hearth generates. The default is ECDSA-P256.
                      Changing it reissues every leaf certificate; the CAs and the service-account key stay.
                    enum:
                    - ECDSA-P256
                    - ECDSA-P384
                    - RSA-2048
                    - RSA-3072
                    - RSA-4096
                    type: string
                  renewAfter:
                    description: |-
                      renewAfter reissues every leaf certificate that is older than this time, once it has come.
                      Write it as 2027-01-01T00:00:00Z.
                    format: date-time
                    maxLength: 40
                    pattern: ^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]+)?(Z|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$
                    type: string
                  validity:
                    description: |-
                      validity is how long leaf certificates last, from 1h to 87600h. The default is 8760h, a year.
                      Hearth renews each one after about two thirds of it.
                    maxLength: 32
                    type: string
                    x-kubernetes-validations:
                    - message: must be from 1h to 87600h, in hours, minutes or seconds,
                        such as 8760h
                      rule: self.matches('^([0-9]{1,9}[hms])+$') && duration(self)
                        >= duration('1h') && duration(self) <= duration('87600h')
                type: object
              controlPlaneEndpoint:
                description: |-
                  controlPlaneEndpoint is where users and workers reach the API server, and must route to the
                  tenant's Service. It defaults to that Service's own address.
                properties:
                  host:
                    description: host is a DNS name or an IP address, with no scheme,
                      port or brackets.
                    maxLength: 253
                    type: string
                    x-kubernetes-validations:
                    - message: must be a DNS name or an IP address with no scheme,
                        port or brackets, such as api.example.com
                      rule: isIP(self.trim()) || self.trim().matches('^(?i)([a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?[.])*[a-z]([-a-z0-9]{0,61}[a-z0-9])?[.]?$')
                  port:
                    description: port defaults to the Service's port or, for a NodePort
                      Service, its node port.
                    format: int32
                    maximum: 65535
                    minimum: 1
                    type: integer
                required:
                - host
                type: object
              controllerManager:
                description: controllerManager tunes kube-controller-manager.
                properties:
                  resources:
                    description: resources are the container's requests and limits.
                      CPU and memory requests have defaults.
                    properties:
                      limits:
                        additionalProperties:
                          anyOf:
                          - type: integer
                          - type: string
                          pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                          x-kubernetes-int-or-string: true
                        description: limits is the most that the container may use.
                        maxProperties: 16
                        type: object
                      requests:
                        additionalProperties:
                          anyOf:
                          - type: integer
                          - type: string
                          pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                          x-kubernetes-int-or-string: true
                        description: requests is what the scheduler reserves for the
                          container.
                        maxProperties: 16
                        type: object
                    type: object
                type: object
              dataStoreRef:
                default:
                  name: default
                description: |-
                  dataStoreRef names the DataStore, in the operator's namespace, that holds the tenant's data.
                  It cannot change.
                properties:
                  name:
                    default: default
                    description: name is the DataStore's name.
                    maxLength: 63
                    type: string
                    x-kubernetes-validations:
                    - message: 'must be a DataStore''s name: lower-case letters, digits
                        and hyphens, starting with a letter'
                      rule: self.matches('^[a-z]([-a-z0-9]*[a-z0-9])?$')
                type: object
                x-kubernetes-validations:
                - message: 'cannot change: the tenant''s data lives there'
                  rule: self == oldSelf
              deletionPolicy:
                default: Delete
                description: |-
                  deletionPolicy says what deleting this object does to the tenant's data and identity Secrets.
                  Delete erases them. Retain keeps them for a later object of the same name.
                enum:
                - Delete
                - Retain
                type: string
              imageRepository:
                description: |-
                  imageRepository is the registry and path that images come from, such as
                  mirror.example.com/kubernetes. It defaults to the operator's --image-repository.
                maxLength: 255
                type: string
                x-kubernetes-validations:
                - message: must be a registry with an optional path and no scheme
                    or tag, such as mirror.example.com/kubernetes
                  rule: self.trim().matches('^[A-Za-z0-9]([A-Za-z0-9.-]*[A-Za-z0-9])?(:[0-9]+)?(/[a-z0-9]+([._-]+[a-z0-9]+)*)*/?$')
              network:
                description: network holds the address ranges and the DNS domain inside
                  the tenant.
                properties:
                  clusterDomain:
                    description: |-
                      clusterDomain is the DNS domain of the tenant's Services. The default is cluster.local.
                      It cannot change once the tenant has data.
                    maxLength: 200
                    type: string
                    x-kubernetes-validations:
                    - message: must be a DNS name such as cluster.local
                      rule: self.trim().matches('^(?i)([a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?[.])*[a-z]([-a-z0-9]{0,61}[a-z0-9])?[.]?$')
                  podCIDRs:
                    description: |-
                      podCIDRs are the ranges that nodes get their pod ranges from, a /24 or /64 each. The default
                      is 10.244.0.0/16. Once workers have joined, a new range must contain the old one.
                    items:
                      description: CIDR is an address range.
                      maxLength: 64
                      type: string
                      x-kubernetes-validations:
                      - message: must be an address range such as 10.96.0.0/16 or
                          fd00:10:96::/112
                        rule: isCIDR(self.trim())
                    maxItems: 2
                    type: array
                    x-kubernetes-list-type: atomic
                    x-kubernetes-validations:
                    - message: two ranges must be one IPv4 and one IPv6 range
                      rule: size(self) < 2 || self[0].contains(':') != self[1].contains(':')
                    - message: a range must be /8 to /24 for IPv4, and /48 to /64
                        for IPv6
                      rule: 'self.all(c, !isCIDR(c.trim()) || (cidr(c.trim()).prefixLength()
                        >= (c.contains('':'') ? 48 : 8) && cidr(c.trim()).prefixLength()
                        <= (c.contains('':'') ? 64 : 24)))'
                  serviceCIDRs:
                    description: |-
                      serviceCIDRs are the ranges of the tenant's Services: one, or one of each IP family with the
                      primary one first. The default is 10.96.0.0/16. They cannot change once the tenant has data.
                    items:
                      description: CIDR is an address range.
                      maxLength: 64
                      type: string
                      x-kubernetes-validations:
                      - message: must be an address range such as 10.96.0.0/16 or
                          fd00:10:96::/112
                        rule: isCIDR(self.trim())
                    maxItems: 2
                    type: array
                    x-kubernetes-list-type: atomic
                    x-kubernetes-validations:
                    - message: two ranges must be one IPv4 and one IPv6 range
                      rule: size(self) < 2 || self[0].contains(':') != self[1].contains(':')
                    - message: a range must be /12 to /28 for IPv4, and /108 to /124
                        for IPv6
                      rule: 'self.all(c, !isCIDR(c.trim()) || (cidr(c.trim()).prefixLength()
                        >= (c.contains('':'') ? 108 : 12) && cidr(c.trim()).prefixLength()
                        <= (c.contains('':'') ? 124 : 28)))'
                type: object
                x-kubernetes-validations:
                - message: serviceCIDRs and podCIDRs must not overlap
                  rule: '!has(self.serviceCIDRs) || !has(self.podCIDRs) || self.serviceCIDRs.all(s,
                    self.podCIDRs.all(p, !isCIDR(s.trim()) || !isCIDR(p.trim()) ||
                    !(cidr(s.trim()).containsIP(cidr(p.trim()).ip()) || cidr(p.trim()).containsIP(cidr(s.trim()).ip()))))'
                - message: podCIDRs needs a range of each IP family in serviceCIDRs
                  rule: '!has(self.serviceCIDRs) || !has(self.podCIDRs) || size(self.podCIDRs)
                    == 0 || self.serviceCIDRs.all(s, self.podCIDRs.exists(p, s.contains('':'')
                    == p.contains('':'')))'
              replicas:
                default: 2
                description: replicas is the number of control plane pods. 0 puts
                  the tenant to sleep and keeps its data.
                format: int32
                maximum: 32
                minimum: 0
                type: integer
              scheduler:
                description: scheduler tunes kube-scheduler.
                properties:
                  resources:
                    description: resources are the container's requests and limits.
                      CPU and memory requests have defaults.
                    properties:
                      limits:
                        additionalProperties:
                          anyOf:
                          - type: integer
                          - type: string
                          pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                          x-kubernetes-int-or-string: true
                        description: limits is the most that the container may use.
                        maxProperties: 16
                        type: object
                      requests:
                        additionalProperties:
                          anyOf:
                          - type: integer
                          - type: string
                          pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                          x-kubernetes-int-or-string: true
                        description: requests is what the scheduler reserves for the
                          container.
                        maxProperties: 16
                        type: object
                    type: object
                type: object
              service:
                description: service shapes the Service in front of the API servers.
                properties:
                  annotations:
                    additionalProperties:
                      description: AnnotationValue is the value of an annotation.
                      maxLength: 16384
                      type: string
                    description: annotations are put on the Service, for load balancer
                      controllers and DNS.
                    maxProperties: 64
                    type: object
                  ipFamilies:
                    description: ipFamilies are the Service's IP families in the management
                      cluster, the primary one first.
                    items:
                      description: |-
                        IPFamily represents the IP Family (IPv4 or IPv6). This type is used
                        to express the family of an IP expressed by a type (e.g. service.spec.ipFamilies).
                      enum:
                      - IPv4
                      - IPv6
                      type: string
                    maxItems: 2
                    type: array
                    x-kubernetes-list-type: set
                  ipFamilyPolicy:
                    description: ipFamilyPolicy is as on any Service. With two ipFamilies
                      it defaults to RequireDualStack.
                    enum:
                    - SingleStack
                    - PreferDualStack
                    - RequireDualStack
                    type: string
                  loadBalancerClass:
                    description: loadBalancerClass picks the load balancer implementation.
                    maxLength: 317
                    type: string
                  loadBalancerSourceRanges:
                    description: loadBalancerSourceRanges limits the clients that
                      the load balancer lets in.
                    items:
                      description: CIDR is an address range.
                      maxLength: 64
                      type: string
                      x-kubernetes-validations:
                      - message: must be an address range such as 10.96.0.0/16 or
                          fd00:10:96::/112
                        rule: isCIDR(self.trim())
                    maxItems: 256
                    type: array
                    x-kubernetes-list-type: atomic
                  nodePort:
                    description: nodePort fixes the node port for the API server.
                      By default Kubernetes picks one.
                    format: int32
                    maximum: 65535
                    minimum: 1
                    type: integer
                  port:
                    description: port is the Service's port for the API server. The
                      default is 6443.
                    format: int32
                    maximum: 65535
                    minimum: 1
                    type: integer
                    x-kubernetes-validations:
                    - message: 8132 is reserved for konnectivity
                      rule: self != 8132
                  type:
                    description: type is ClusterIP (the default), NodePort or LoadBalancer.
                    enum:
                    - ClusterIP
                    - NodePort
                    - LoadBalancer
                    type: string
                type: object
                x-kubernetes-validations:
                - message: nodePort needs the type NodePort or LoadBalancer
                  rule: '!has(self.nodePort) || (has(self.type) && self.type != ''ClusterIP'')'
                - message: loadBalancerClass and loadBalancerSourceRanges need the
                    type LoadBalancer
                  rule: '!(has(self.loadBalancerClass) || has(self.loadBalancerSourceRanges))
                    || (has(self.type) && self.type == ''LoadBalancer'')'
              version:
                description: |-
                  version is the Kubernetes version, from v1.31.0 to v1.37.x, such as v1.34.3. The "v" is
                  optional, and a pre-release counts as its release. Upgrade one minor version at a time.
                maxLength: 64
                type: string
                x-kubernetes-validations:
                - message: must be a full version from v1.31.0 to v1.37.x, such as
                    v1.34.3
                  rule: self.trim().matches('^[vV]?1[.]3[1-7][.](0|[1-9][0-9]{0,3})(-(0|[1-9][0-9]{0,8}|[A-Za-z][0-9A-Za-z-]*)([.](0|[1-9][0-9]{0,8}|[A-Za-z][0-9A-Za-z-]*))*)?([+][0-9A-Za-z-]+([.][0-9A-Za-z-]+)*)?$')
            required:
            - version
            type: object
            x-kubernetes-validations:
            - fieldPath: .controlPlaneEndpoint
              message: 'a NodePort Service needs controlPlaneEndpoint.host: an address
                or name that leads to your nodes'
              rule: '!has(self.service) || !has(self.service.type) || self.service.type
                != ''NodePort'' || has(self.controlPlaneEndpoint)'
          status:
            description: status is what Hearth has observed and proven.
            properties:
              adminKubeconfig:
                description: adminKubeconfig identifies the bytes that AdminKubeconfigReady
                  speaks of.
                properties:
                  fingerprint:
                    description: fingerprint is "sha256:" and the hex digest of admin.conf
                      followed by admin.svc.
                    maxLength: 128
                    type: string
                  observedGeneration:
                    description: observedGeneration is the latest generation that
                      the Secret is known to match.
                    format: int64
                    type: integer
                type: object
              certificates:
                description: certificates reports on the leaf certificates.
                properties:
                  nextExpiry:
                    description: nextExpiry is when the first leaf certificate or
                      CA expires.
                    format: date-time
                    type: string
                  nextRenewal:
                    description: nextRenewal is when Hearth will next reissue a leaf
                      certificate.
                    format: date-time
                    type: string
                type: object
              conditions:
                description: |-
                  conditions are DataStoreReady, CertificatesReady, RolledOut, AdminKubeconfigReady,
                  BootstrapReady and AddonsReady, and the summaries Available and Ready.
                items:
                  description: Condition contains details for one aspect of the current
                    state of this API Resource.
                  properties:
                    lastTransitionTime:
                      description: |-
                        lastTransitionTime is the last time the condition transitioned from one status to another.
                        This should be when the underlying condition changed.  If that is not known, then using the time when the API field changed is acceptable.
                      format: date-time
                      type: string
                    message:
                      description: |-
                        message is a human readable message indicating details about the transition.
                        This may be an empty string.
                      maxLength: 32768
                      type: string
                    observedGeneration:
                      description: |-
                        observedGeneration represents the .metadata.generation that the condition was set based upon.
                        For instance, if .metadata.generation is currently 12, but the .status.conditions[x].observedGeneration is 9, the condition is out of date
                        with respect to the current state of the instance.
                      format: int64
                      minimum: 0
                      type: integer
                    reason:
                      description: |-
                        reason contains a programmatic identifier indicating the reason for the condition's last transition.
                        Producers of specific condition types may define expected values and meanings for this field,
                        and whether the values are considered a guaranteed API.
                        The value should be a CamelCase string.
                        This field may not be empty.
                      maxLength: 1024
                      minLength: 1
                      pattern: ^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$
                      type: string
                    status:
                      description: status of the condition, one of True, False, Unknown.
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
                      description: type of condition in CamelCase or in foo.example.com/CamelCase.
                      maxLength: 316
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$
                      type: string
                  required:
                  - lastTransitionTime
                  - message
                  - reason
                  - status
                  - type
                  type: object
                maxItems: 32
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              endpoint:
                description: endpoint is the address in admin.conf.
                properties:
                  host:
                    description: host is a DNS name or an IP address, with no scheme,
                      port or brackets.
                    maxLength: 253
                    type: string
                    x-kubernetes-validations:
                    - message: must be a DNS name or an IP address with no scheme,
                        port or brackets, such as api.example.com
                      rule: isIP(self.trim()) || self.trim().matches('^(?i)([a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?[.])*[a-z]([-a-z0-9]{0,61}[a-z0-9])?[.]?$')
                  port:
                    description: port defaults to the Service's port or, for a NodePort
                      Service, its node port.
                    format: int32
                    maximum: 65535
                    minimum: 1
                    type: integer
                required:
                - host
                type: object
              network:
                description: network holds the settings in use, with their defaults.
                properties:
                  clusterDomain:
                    description: |-
                      clusterDomain is the DNS domain of the tenant's Services. The default is cluster.local.
                      It cannot change once the tenant has data.
                    maxLength: 200
                    type: string
                    x-kubernetes-validations:
                    - message: must be a DNS name such as cluster.local
                      rule: self.trim().matches('^(?i)([a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?[.])*[a-z]([-a-z0-9]{0,61}[a-z0-9])?[.]?$')
                  podCIDRs:
                    description: |-
                      podCIDRs are the ranges that nodes get their pod ranges from, a /24 or /64 each. The default
                      is 10.244.0.0/16. Once workers have joined, a new range must contain the old one.
                    items:
                      description: CIDR is an address range.
                      maxLength: 64
                      type: string
                      x-kubernetes-validations:
                      - message: must be an address range such as 10.96.0.0/16 or
                          fd00:10:96::/112
                        rule: isCIDR(self.trim())
                    maxItems: 2
                    type: array
                    x-kubernetes-list-type: atomic
                    x-kubernetes-validations:
                    - message: two ranges must be one IPv4 and one IPv6 range
                      rule: size(self) < 2 || self[0].contains(':') != self[1].contains(':')
                    - message: a range must be /8 to /24 for IPv4, and /48 to /64
                        for IPv6
                      rule: 'self.all(c, !isCIDR(c.trim()) || (cidr(c.trim()).prefixLength()
                        >= (c.contains('':'') ? 48 : 8) && cidr(c.trim()).prefixLength()
                        <= (c.contains('':'') ? 64 : 24)))'
                  serviceCIDRs:
                    description: |-
                      serviceCIDRs are the ranges of the tenant's Services: one, or one of each IP family with the
                      primary one first. The default is 10.96.0.0/16. They cannot change once the tenant has data.
                    items:
                      description: CIDR is an address range.
                      maxLength: 64
                      type: string
                      x-kubernetes-validations:
                      - message: must be an address range such as 10.96.0.0/16 or
                          fd00:10:96::/112
                        rule: isCIDR(self.trim())
                    maxItems: 2
                    type: array
                    x-kubernetes-list-type: atomic
                    x-kubernetes-validations:
                    - message: two ranges must be one IPv4 and one IPv6 range
                      rule: size(self) < 2 || self[0].contains(':') != self[1].contains(':')
                    - message: a range must be /12 to /28 for IPv4, and /108 to /124
                        for IPv6
                      rule: 'self.all(c, !isCIDR(c.trim()) || (cidr(c.trim()).prefixLength()
                        >= (c.contains('':'') ? 108 : 12) && cidr(c.trim()).prefixLength()
                        <= (c.contains('':'') ? 124 : 28)))'
                type: object
                x-kubernetes-validations:
                - message: serviceCIDRs and podCIDRs must not overlap
                  rule: '!has(self.serviceCIDRs) || !has(self.podCIDRs) || self.serviceCIDRs.all(s,
                    self.podCIDRs.all(p, !isCIDR(s.trim()) || !isCIDR(p.trim()) ||
                    !(cidr(s.trim()).containsIP(cidr(p.trim()).ip()) || cidr(p.trim()).containsIP(cidr(s.trim()).ip()))))'
                - message: podCIDRs needs a range of each IP family in serviceCIDRs
                  rule: '!has(self.serviceCIDRs) || !has(self.podCIDRs) || size(self.podCIDRs)
                    == 0 || self.serviceCIDRs.all(s, self.podCIDRs.exists(p, s.contains('':'')
                    == p.contains('':'')))'
              observedGeneration:
                description: observedGeneration is the generation that the reconciler
                  last acted on.
                format: int64
                type: integer
              phases:
                description: phases are the steps that Hearth runs inside the tenant.
                  Their names may change between releases.
                items:
                  description: PhaseStatus is the state of one step inside the tenant.
                  properties:
                    lastError:
                      description: lastError says why the latest attempt failed.
                      maxLength: 2048
                      type: string
                    name:
                      description: name identifies the phase.
                      maxLength: 63
                      type: string
                    since:
                      description: since is when the phase completed or, if it is
                        Pending or Failed, when it stopped being complete.
                      format: date-time
                      type: string
                    state:
                      description: state is Pending, Failed or Complete.
                      enum:
                      - Pending
                      - Failed
                      - Complete
                      type: string
                  required:
                  - name
                  - since
                  - state
                  type: object
                maxItems: 64
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
              readyReplicas:
                description: readyReplicas is the number of those pods that are ready.
                format: int32
                type: integer
              replicas:
                description: replicas is the number of pods, not counting those that
                  are terminating.
                format: int32
                type: integer
              selector:
                description: selector is the label selector of the pods, for autoscalers.
                maxLength: 1024
                type: string
              storage:
                description: storage locates the tenant's data in its DataStore.
                properties:
                  id:
                    description: id is the tenant's etcd user and role. Its keys lie
                      under /<id>/.
                    maxLength: 32
                    pattern: ^[a-z][a-z0-9]{31}$
                    type: string
                type: object
              version:
                description: version is the oldest Kubernetes version that a ready
                  replica runs, or last ran.
                maxLength: 65
                type: string
            type: object
        required:
        - spec
        type: object
        x-kubernetes-validations:
        - message: 'the name also names a Service: use at most 63 lower-case letters,
            digits and hyphens, starting with a letter'
          rule: self.metadata.name.matches('^[a-z]([-a-z0-9]{0,61}[a-z0-9])?$')
    served: true
    storage: true
    subresources:
      scale:
        labelSelectorPath: .status.selector
        specReplicasPath: .spec.replicas
        statusReplicasPath: .status.replicas
      status: {}
