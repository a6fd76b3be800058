---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.23.0
  labels:
    cluster.x-k8s.io/v1beta2: v1alpha1
    clusterctl.cluster.x-k8s.io: ""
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
    - jsonPath: .status.version
      name: Running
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
    - jsonPath: .status.endpoint.port
      name: Port
      type: integer
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    - jsonPath: .spec.dataStoreRef.name
      name: DataStore
      priority: 1
      type: string
    - jsonPath: .status.move.stage
      name: Move
      priority: 1
      type: string
    - jsonPath: .status.certificates.caRotation.stage
      name: CA-Rotation
      priority: 1
      type: string
    - jsonPath: .status.certificates.serviceAccountKeyRotation.stage
      name: SA-Key-Rotation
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
              acceptClientRestart:
                description: |-
                  acceptClientRestart allows a restore or a move into a DataStore whose revision may be behind the one that the
                  tenant's clients last saw. Their watches would stay silent, so you must then restart every kubelet and
                  controller.
                type: boolean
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
                      nodePort:
                        description: nodePort fixes the node port for agents, on a
                          NodePort or LoadBalancer Service. By default Kubernetes
                          picks one.
                        format: int32
                        maximum: 65535
                        minimum: 1
                        type: integer
                      port:
                        description: |-
                          port is where agents reach the servers on the endpoint's host. It defaults to the Service's
                          konnectivity port, 8132, or for a NodePort Service to that port's node port. It opens no port:
                          set it where something of yours forwards another one.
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
                      serverResources:
                        description: serverResources are the server's requests and
                          limits. CPU and memory requests have defaults.
                        properties:
                          limits:
                            additionalProperties:
                              anyOf:
                              - type: integer
                              - type: string
                              pattern: ^[+-]?([0-9]{1,30}([.][0-9]{0,30})?|[.][0-9]{1,30})([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,2})?$
                              x-kubernetes-int-or-string: true
                            description: limits is the most that the container may
                              use.
                            maxProperties: 16
                            type: object
                          requests:
                            additionalProperties:
                              anyOf:
                              - type: integer
                              - type: string
                              pattern: ^[+-]?([0-9]{1,30}([.][0-9]{0,30})?|[.][0-9]{1,30})([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,2})?$
                              x-kubernetes-int-or-string: true
                            description: requests is what the scheduler reserves for
                              the container.
                            maxProperties: 16
                            type: object
                        type: object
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
                  extraArgs:
                    description: |-
                      extraArgs are further flags. A scalar replaces Hearth's value, a list is merged with it, and a
                      repeatable flag is repeated. Flags that Hearth must own are refused, with the field to use.
                    items:
                      description: Arg is one command-line flag.
                      properties:
                        name:
                          description: name is the flag's name, such as audit-log-path.
                          maxLength: 128
                          type: string
                          x-kubernetes-validations:
                          - message: must be a flag's name alone, such as audit-log-path;
                              what follows = goes into value
                            rule: self.trim().matches('^-{0,2}[A-Za-z][A-Za-z0-9_.-]*$')
                        value:
                          description: value reaches the program exactly as written.
                            Without it the flag stands alone.
                          maxLength: 16384
                          type: string
                      required:
                      - name
                      type: object
                    maxItems: 256
                    type: array
                    x-kubernetes-list-type: atomic
                  resources:
                    description: resources are the container's requests and limits.
                      CPU and memory requests have defaults.
                    properties:
                      limits:
                        additionalProperties:
                          anyOf:
                          - type: integer
                          - type: string
                          pattern: ^[+-]?([0-9]{1,30}([.][0-9]{0,30})?|[.][0-9]{1,30})([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,2})?$
                          x-kubernetes-int-or-string: true
                        description: limits is the most that the container may use.
                        maxProperties: 16
                        type: object
                      requests:
                        additionalProperties:
                          anyOf:
                          - type: integer
                          - type: string
                          pattern: ^[+-]?([0-9]{1,30}([.][0-9]{0,30})?|[.][0-9]{1,30})([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,2})?$
                          x-kubernetes-int-or-string: true
                        description: requests is what the scheduler reserves for the
                          container.
                        maxProperties: 16
                        type: object
                    type: object
                type: object
              authentication:
                description: authentication adds a token webhook and JWT issuers to
                  the API server.
                properties:
                  jwt:
                    description: jwt lists OIDC issuers, with the fields of the API
                      server's AuthenticationConfiguration.
                    items:
                      description: JWTAuthenticator accepts the tokens of one OIDC
                        issuer.
                      properties:
                        claimMappings:
                          description: claimMappings turns a token's claims into a
                            user.
                          properties:
                            extra:
                              description: extra gives further attributes of the user.
                              items:
                                description: ExtraMapping is one further attribute
                                  of a user.
                                properties:
                                  key:
                                    description: key is a path under a domain, such
                                      as example.com/team.
                                    maxLength: 1024
                                    type: string
                                  valueExpression:
                                    description: valueExpression is CEL over claims.
                                    maxLength: 8192
                                    type: string
                                required:
                                - key
                                - valueExpression
                                type: object
                              maxItems: 64
                              type: array
                              x-kubernetes-list-type: atomic
                            groups:
                              description: groups gives the user's groups.
                              properties:
                                claim:
                                  description: claim is a claim's name.
                                  maxLength: 1024
                                  type: string
                                expression:
                                  description: expression is CEL over claims, in place
                                    of claim and prefix.
                                  maxLength: 8192
                                  type: string
                                prefix:
                                  description: prefix is put before the claim's value,
                                    to keep this issuer's names apart from others.
                                  maxLength: 1024
                                  type: string
                              type: object
                              x-kubernetes-validations:
                              - message: 'claim and prefix go together; write prefix:
                                  "" for none'
                                rule: has(self.claim) == has(self.prefix)
                            uid:
                              description: uid gives the user's UID.
                              properties:
                                claim:
                                  description: claim is a claim's name.
                                  maxLength: 1024
                                  type: string
                                expression:
                                  description: expression is CEL over claims.
                                  maxLength: 8192
                                  type: string
                              type: object
                            username:
                              description: username gives the user's name.
                              properties:
                                claim:
                                  description: claim is a claim's name.
                                  maxLength: 1024
                                  type: string
                                expression:
                                  description: expression is CEL over claims, in place
                                    of claim and prefix.
                                  maxLength: 8192
                                  type: string
                                prefix:
                                  description: prefix is put before the claim's value,
                                    to keep this issuer's names apart from others.
                                  maxLength: 1024
                                  type: string
                              type: object
                              x-kubernetes-validations:
                              - message: 'claim and prefix go together; write prefix:
                                  "" for none'
                                rule: has(self.claim) == has(self.prefix)
                          required:
                          - username
                          type: object
                        claimValidationRules:
                          description: claimValidationRules must all hold for a token's
                            claims.
                          items:
                            description: ClaimValidationRule is either a claim with
                              its required value, or an expression with its message.
                            properties:
                              claim:
                                description: claim is a claim's name.
                                maxLength: 1024
                                type: string
                              expression:
                                description: expression is CEL over claims, and must
                                  be true.
                                maxLength: 8192
                                type: string
                              message:
                                description: message is logged when the expression
                                  is false.
                                maxLength: 1024
                                type: string
                              requiredValue:
                                description: requiredValue is the value that the claim
                                  must have.
                                maxLength: 1024
                                type: string
                            type: object
                          maxItems: 64
                          type: array
                          x-kubernetes-list-type: atomic
                        issuer:
                          description: issuer says whose tokens to accept.
                          properties:
                            audienceMatchPolicy:
                              description: audienceMatchPolicy can only be MatchAny,
                                which is the default.
                              enum:
                              - MatchAny
                              type: string
                            audiences:
                              description: audiences must hold one of a token's audiences.
                              items:
                                maxLength: 1024
                                type: string
                              maxItems: 64
                              minItems: 1
                              type: array
                              x-kubernetes-list-type: atomic
                            certificateAuthority:
                              description: |-
                                certificateAuthority is the PEM of the CAs that the issuer's certificate chains to.
                                The default is the image's public roots.
                              maxLength: 65536
                              type: string
                            discoveryURL:
                              description: discoveryURL is where the discovery document
                                is, if not under url.
                              maxLength: 2048
                              type: string
                            url:
                              description: url must equal the tokens' iss claim.
                              maxLength: 2048
                              type: string
                              x-kubernetes-validations:
                              - message: must start with https://
                                rule: self.trim().startsWith('https://')
                          required:
                          - audiences
                          - url
                          type: object
                        userValidationRules:
                          description: userValidationRules must all hold for the resulting
                            user.
                          items:
                            description: UserValidationRule is a rule about the user
                              that a token maps to.
                            properties:
                              expression:
                                description: expression is CEL over user, and must
                                  be true.
                                maxLength: 8192
                                type: string
                              message:
                                description: message is logged when the expression
                                  is false.
                                maxLength: 1024
                                type: string
                            required:
                            - expression
                            type: object
                          maxItems: 64
                          type: array
                          x-kubernetes-list-type: atomic
                      required:
                      - claimMappings
                      - issuer
                      type: object
                    maxItems: 64
                    type: array
                    x-kubernetes-list-type: atomic
                  webhook:
                    description: webhook is asked about bearer tokens that nothing
                      else recognises.
                    properties:
                      cacheTTL:
                        description: |-
                          cacheTTL is how long each API server remembers an answer. The default is 2m.
                          With 0s, it still remembers a success for 10s.
                        maxLength: 32
                        type: string
                        x-kubernetes-validations:
                        - message: must be a duration such as 2m
                          rule: self.matches('^([0-9]{1,5}(h|m|s|ms))+$')
                      kubeconfigSecretRef:
                        description: kubeconfigSecretRef holds a kubeconfig that leads
                          to the webhook, with all files embedded.
                        properties:
                          key:
                            description: key is the key in the Secret. The default
                              is kubeconfig.
                            maxLength: 253
                            type: string
                          name:
                            description: name is the Secret's name.
                            maxLength: 253
                            pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                            type: string
                        required:
                        - name
                        type: object
                      version:
                        description: 'version is the version of TokenReview that the
                          webhook speaks: v1 (the default) or v1beta1.'
                        enum:
                        - v1
                        - v1beta1
                        type: string
                    required:
                    - kubeconfigSecretRef
                    type: object
                type: object
              authorization:
                description: authorization adds webhooks after the Node and RBAC authorizers.
                properties:
                  webhooks:
                    description: webhooks are asked about requests that neither Node
                      nor RBAC allows.
                    items:
                      description: AuthorizationWebhook answers SubjectAccessReviews.
                      properties:
                        authorizedTTL:
                          description: authorizedTTL is how long each API server remembers
                            a yes. The default is 5m, and 0s turns that off.
                          maxLength: 32
                          type: string
                          x-kubernetes-validations:
                          - message: must be a duration such as 5m
                            rule: self.matches('^([0-9]{1,5}(h|m|s|ms))+$')
                        failurePolicy:
                          description: 'failurePolicy says what follows a failed call:
                            NoOpinion (the default) asks the next webhook, Deny does
                            not.'
                          enum:
                          - NoOpinion
                          - Deny
                          type: string
                        kubeconfigSecretRef:
                          description: kubeconfigSecretRef holds a kubeconfig that
                            leads to the webhook, with all files embedded.
                          properties:
                            key:
                              description: key is the key in the Secret. The default
                                is kubeconfig.
                              maxLength: 253
                              type: string
                            name:
                              description: name is the Secret's name.
                              maxLength: 253
                              pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                              type: string
                          required:
                          - name
                          type: object
                        matchConditions:
                          description: matchConditions must all be true for a request
                            to reach the webhook.
                          items:
                            description: MatchCondition picks the requests that a
                              webhook sees.
                            properties:
                              expression:
                                description: expression is CEL over request, the spec
                                  of a SubjectAccessReview.
                                maxLength: 8192
                                type: string
                            required:
                            - expression
                            type: object
                          maxItems: 63
                          type: array
                          x-kubernetes-list-type: atomic
                        name:
                          description: name identifies the webhook in conditions and
                            in the API server's metrics.
                          maxLength: 63
                          type: string
                          x-kubernetes-validations:
                          - message: must be lower-case letters, digits and hyphens,
                              and neither node nor rbac
                            rule: self.matches('^[a-z0-9]([-a-z0-9]*[a-z0-9])?$')
                              && self != 'node' && self != 'rbac'
                        timeout:
                          description: timeout limits each call. The default is 3s,
                            and the most is 30s.
                          maxLength: 32
                          type: string
                          x-kubernetes-validations:
                          - message: must be a duration of at most 30s, such as 3s
                            rule: self.matches('^([0-9]{1,5}(h|m|s|ms))+$') && duration(self)
                              > duration('0s') && duration(self) <= duration('30s')
                        unauthorizedTTL:
                          description: unauthorizedTTL is how long each API server
                            remembers any other answer. The default is 30s, and 0s
                            turns that off.
                          maxLength: 32
                          type: string
                          x-kubernetes-validations:
                          - message: must be a duration such as 30s
                            rule: self.matches('^([0-9]{1,5}(h|m|s|ms))+$')
                        version:
                          description: 'version is the version of SubjectAccessReview
                            that the webhook speaks: v1 (the default) or v1beta1.'
                          enum:
                          - v1
                          - v1beta1
                          type: string
                      required:
                      - kubeconfigSecretRef
                      - name
                      type: object
                    maxItems: 16
                    type: array
                    x-kubernetes-list-map-keys:
                    - name
                    x-kubernetes-list-type: map
                type: object
              backup:
                description: backup says where and how often the tenant is backed
                  up. Without it, the BackupStore called default decides.
                properties:
                  enabled:
                    description: enabled false ends scheduled backups. Existing archives
                      stay, and a TenantBackup still works.
                    type: boolean
                  keep:
                    description: keep is the number of scheduled archives that are
                      kept.
                    format: int32
                    maximum: 1000
                    minimum: 1
                    type: integer
                  schedule:
                    description: |-
                      schedule is a cron expression of five fields, or @hourly, @daily, @weekly or @monthly. It is in UTC, unless
                      it starts with a zone such as CRON_TZ=Europe/Berlin. Each tenant starts up to 30 minutes after the given time.
                    maxLength: 256
                    type: string
                    x-kubernetes-validations:
                    - message: must be a cron expression of five fields, such as '0
                        */6 * * *', or @hourly, @daily, @weekly or @monthly
                      rule: self.trim().matches('^(?i)((CRON_)?TZ=[a-z][-+a-z0-9_/]*\\s+)?(@(hourly|daily|midnight|weekly|monthly|yearly|annually)|(([*]|[0-5]?[0-9](-[0-5]?[0-9])?)(/[1-9][0-9]?)?(,|\\s+))+(([*]|([01]?[0-9]|2[0-3])(-([01]?[0-9]|2[0-3]))?)(/[1-9][0-9]?)?(,|\\s+))+(([*?]|(0?[1-9]|[12][0-9]|3[01])(-(0?[1-9]|[12][0-9]|3[01]))?)(/[1-9][0-9]?)?(,|\\s+))+[-*,/a-z0-9]+\\s+[-*?,/a-z0-9]+)$')
                        && !self.trim().matches('(^|\\s)[^=\\s]+(\\s+\\S+){5}$')
                  storeRef:
                    description: storeRef names the BackupStore, in the operator's
                      namespace. The default is the one called default.
                    properties:
                      name:
                        description: name is the BackupStore's name.
                        maxLength: 63
                        pattern: ^[a-z]([-a-z0-9]*[a-z0-9])?$
                        type: string
                    type: object
                type: object
              certificates:
                description: certificates shapes the certificates that Hearth issues
                  and renews.
                properties:
                  caRotation:
                    description: caRotation replaces the cluster CA and the front-proxy
                      CA.
                    properties:
                      dropOld:
                        description: |-
                          dropOld lets the rotation end. From then on nothing that the old key signed is accepted,
                          so set it only once workers and users have moved over.
                        type: boolean
                      id:
                        description: id starts a rotation whenever it takes a new
                          value. The one before it must have ended.
                        maxLength: 63
                        type: string
                    type: object
                    x-kubernetes-validations:
                    - message: dropOld is still set from before, and would end the
                        new rotation before workers have moved over; set it to false
                        with the new id
                      rule: '!self.?dropOld.orValue(false) || !oldSelf.?dropOld.orValue(false)
                        || self.?id.orValue("") in ["", oldSelf.?id.orValue("")]'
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
                  serviceAccountKeyAlgorithm:
                    description: |-
                      serviceAccountKeyAlgorithm is the kind of key that signs service-account tokens, for consumers of tokens
                      that take only RSA. It defaults to keyAlgorithm. A running tenant gets it with its next serviceAccountKeyRotation.
                    enum:
                    - ECDSA-P256
                    - ECDSA-P384
                    - RSA-2048
                    - RSA-3072
                    - RSA-4096
                    type: string
                  serviceAccountKeyRotation:
                    description: serviceAccountKeyRotation replaces the key that signs
                      service-account tokens.
                    properties:
                      dropOld:
                        description: |-
                          dropOld lets the rotation end. From then on nothing that the old key signed is accepted,
                          so set it only once workers and users have moved over.
                        type: boolean
                      id:
                        description: id starts a rotation whenever it takes a new
                          value. The one before it must have ended.
                        maxLength: 63
                        type: string
                    type: object
                    x-kubernetes-validations:
                    - message: dropOld is still set from before, and would end the
                        new rotation before workers have moved over; set it to false
                        with the new id
                      rule: '!self.?dropOld.orValue(false) || !oldSelf.?dropOld.orValue(false)
                        || self.?id.orValue("") in ["", oldSelf.?id.orValue("")]'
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
                  extraArgs:
                    description: |-
                      extraArgs are further flags. A scalar replaces Hearth's value, a list is merged with it, and a
                      repeatable flag is repeated. Flags that Hearth must own are refused, with the field to use.
                    items:
                      description: Arg is one command-line flag.
                      properties:
                        name:
                          description: name is the flag's name, such as audit-log-path.
                          maxLength: 128
                          type: string
                          x-kubernetes-validations:
                          - message: must be a flag's name alone, such as audit-log-path;
                              what follows = goes into value
                            rule: self.trim().matches('^-{0,2}[A-Za-z][A-Za-z0-9_.-]*$')
                        value:
                          description: value reaches the program exactly as written.
                            Without it the flag stands alone.
                          maxLength: 16384
                          type: string
                      required:
                      - name
                      type: object
                    maxItems: 256
                    type: array
                    x-kubernetes-list-type: atomic
                  resources:
                    description: resources are the container's requests and limits.
                      CPU and memory requests have defaults.
                    properties:
                      limits:
                        additionalProperties:
                          anyOf:
                          - type: integer
                          - type: string
                          pattern: ^[+-]?([0-9]{1,30}([.][0-9]{0,30})?|[.][0-9]{1,30})([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,2})?$
                          x-kubernetes-int-or-string: true
                        description: limits is the most that the container may use.
                        maxProperties: 16
                        type: object
                      requests:
                        additionalProperties:
                          anyOf:
                          - type: integer
                          - type: string
                          pattern: ^[+-]?([0-9]{1,30}([.][0-9]{0,30})?|[.][0-9]{1,30})([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,2})?$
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
                  It can change only together with move, and never in a template.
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
              deletionPolicy:
                default: Delete
                description: |-
                  deletionPolicy says what deleting this object does to the tenant's data and identity Secrets.
                  Delete erases them. Retain keeps them for a later object of the same name.
                enum:
                - Delete
                - Retain
                type: string
              gateway:
                description: |-
                  gateway puts the tenant behind a Gateway that it shares with others. Its endpoint is then
                  <name>.<namespace>.<domain>, unless controlPlaneEndpoint names another host that the namespace may have.
                properties:
                  parentRef:
                    description: parentRef names one of the Gateways that the operator's
                      --gateways lists. The default is the first.
                    properties:
                      name:
                        description: name is the Gateway's name.
                        maxLength: 253
                        type: string
                        x-kubernetes-validations:
                        - message: must be one name, of letters, digits, hyphens and
                            dots; the namespace has a field of its own
                          rule: self.trim().matches('^(?i)[a-z0-9]([-a-z0-9.]*[a-z0-9])?$')
                      namespace:
                        description: namespace is the Gateway's. You need it only
                          if the operator lists two Gateways of that name.
                        maxLength: 253
                        type: string
                        x-kubernetes-validations:
                        - message: must be one name, of letters, digits, hyphens and
                            dots; the namespace has a field of its own
                          rule: self.trim().matches('^(?i)[a-z0-9]([-a-z0-9.]*[a-z0-9])?$')
                      sectionName:
                        description: sectionName is the listener's name. The default
                          is the first passthrough listener that suits the tenant.
                        maxLength: 253
                        type: string
                        x-kubernetes-validations:
                        - message: must be one name, of letters, digits, hyphens and
                            dots; the namespace has a field of its own
                          rule: self.trim().matches('^(?i)[a-z0-9]([-a-z0-9.]*[a-z0-9])?$')
                    type: object
                    x-kubernetes-validations:
                    - message: namespace needs name
                      rule: has(self.name) || !has(self.__namespace__)
                  proof:
                    description: |-
                      proof is Required (the default) or Skip. With Skip, AdminKubeconfigReady says nothing of the Gateway.
                      Use it only where the operator cannot reach the Gateway's address.
                    enum:
                    - Required
                    - Skip
                    type: string
                  workerProxy:
                    description: workerProxy runs on each worker, and lets pods reach
                      kubernetes.default through the Gateway.
                    properties:
                      image:
                        description: image is a copy of Hearth's image that the workers
                          can pull. It defaults to the operator's --worker-image.
                        maxLength: 512
                        type: string
                        x-kubernetes-validations:
                        - message: must be an image reference with no scheme, such
                            as mirror.example.com/coredns:v1.12.1
                          rule: self.trim().matches('^[A-Za-z0-9][A-Za-z0-9._:/@-]*$')
                            && !self.contains('//')
                      imagePullSecrets:
                        description: imagePullSecrets name Secrets in the tenant's
                          kube-system that let the workers pull it. You create them
                          there.
                        items:
                          description: |-
                            LocalObjectReference contains enough information to let you locate the
                            referenced object inside the same namespace.
                          properties:
                            name:
                              default: ""
                              description: |-
                                Name of the referent.
                                This field is effectively required, but due to backwards compatibility is
                                allowed to be empty. Instances of this type with an empty value here are
                                almost certainly wrong.
                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                              type: string
                          type: object
                          x-kubernetes-map-type: atomic
                        maxItems: 32
                        type: array
                        x-kubernetes-list-type: atomic
                    type: object
                type: object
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
              move:
                description: move lets dataStoreRef change, and has Hearth take the
                  data there. The tenant is down while that is copied.
                properties:
                  from:
                    description: |-
                      from names the DataStore that has the data now, as status.storage.dataStore does. Once the data has left it,
                      this field has no effect, and may stay.
                    maxLength: 63
                    type: string
                    x-kubernetes-validations:
                    - message: 'must be a DataStore''s name: lower-case letters, digits
                        and hyphens, starting with a letter'
                      rule: self.matches('^[a-z]([-a-z0-9]*[a-z0-9])?$')
                required:
                - from
                type: object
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
                      is 10.244.0.0/16. Once the tenant has data, a range can only grow.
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
              patches:
                description: patches change what Hearth renders, in order. If one
                  fails, none takes effect.
                items:
                  description: Patch changes one thing that Hearth renders, as a kubeadm
                    patch does.
                  properties:
                    name:
                      description: name identifies the patch in conditions.
                      maxLength: 63
                      minLength: 1
                      type: string
                    patch:
                      description: patch is YAML or JSON. Several YAML documents are
                        applied in order.
                      maxLength: 65536
                      minLength: 1
                      type: string
                    target:
                      description: |-
                        target is what the patch applies to. kube-apiserver, kube-controller-manager and kube-scheduler
                        are each a Pod with that one container, as in kubeadm; pod is the Pod with all of them.
                        kubeletconfiguration is what workers get when they join, and corednsdeployment is CoreDNS.
                        kubeproxyconfiguration and kubeproxydaemonset are kube-proxy's settings and its pods.
                      enum:
                      - kube-apiserver
                      - kube-controller-manager
                      - kube-scheduler
                      - pod
                      - kubeletconfiguration
                      - corednsdeployment
                      - kubeproxyconfiguration
                      - kubeproxydaemonset
                      type: string
                    type:
                      description: type is strategic (the default), merge or json.
                      enum:
                      - strategic
                      - merge
                      - json
                      type: string
                  required:
                  - name
                  - patch
                  - target
                  type: object
                maxItems: 64
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
              pod:
                description: pod holds labels, annotations and scheduling rules for
                  the control plane's pods.
                properties:
                  affinity:
                    description: affinity is as on any pod.
                    properties:
                      nodeAffinity:
                        description: Describes node affinity scheduling rules for
                          the pod.
                        properties:
                          preferredDuringSchedulingIgnoredDuringExecution:
                            description: |-
                              The scheduler will prefer to schedule pods to nodes that satisfy
                              the affinity expressions specified by this field, but it may choose
                              a node that violates one or more of the expressions. The node that is
                              most preferred is the one with the greatest sum of weights, i.e.
                              for each node that meets all of the scheduling requirements (resource
                              request, requiredDuringScheduling affinity expressions, etc.),
                              compute a sum by iterating through the elements of this field and adding
                              "weight" to the sum if the node matches the corresponding matchExpressions; the
                              node(s) with the highest sum are the most preferred.
                            items:
                              description: |-
                                An empty preferred scheduling term matches all objects with implicit weight 0
                                (i.e. it's a no-op). A null preferred scheduling term matches no objects (i.e. is also a no-op).
                              properties:
                                preference:
                                  description: A node selector term, associated with
                                    the corresponding weight.
                                  properties:
                                    matchExpressions:
                                      description: A list of node selector requirements
                                        by node's labels.
                                      items:
                                        description: |-
                                          A node selector requirement is a selector that contains values, a key, and an operator
                                          that relates the key and values.
                                        properties:
                                          key:
                                            description: The label key that the selector
                                              applies to.
                                            type: string
                                          operator:
                                            description: |-
                                              Represents a key's relationship to a set of values.
                                              Valid operators are In, NotIn, Exists, DoesNotExist. Gt, and Lt.
                                            type: string
                                          values:
                                            description: |-
                                              An array of string values. If the operator is In or NotIn,
                                              the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                              the values array must be empty. If the operator is Gt or Lt, the values
                                              array must have a single element, which will be interpreted as an integer.
                                              This array is replaced during a strategic merge patch.
                                            items:
                                              type: string
                                            type: array
                                            x-kubernetes-list-type: atomic
                                        required:
                                        - key
                                        - operator
                                        type: object
                                      type: array
                                      x-kubernetes-list-type: atomic
                                    matchFields:
                                      description: A list of node selector requirements
                                        by node's fields.
                                      items:
                                        description: |-
                                          A node selector requirement is a selector that contains values, a key, and an operator
                                          that relates the key and values.
                                        properties:
                                          key:
                                            description: The label key that the selector
                                              applies to.
                                            type: string
                                          operator:
                                            description: |-
                                              Represents a key's relationship to a set of values.
                                              Valid operators are In, NotIn, Exists, DoesNotExist. Gt, and Lt.
                                            type: string
                                          values:
                                            description: |-
                                              An array of string values. If the operator is In or NotIn,
                                              the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                              the values array must be empty. If the operator is Gt or Lt, the values
                                              array must have a single element, which will be interpreted as an integer.
                                              This array is replaced during a strategic merge patch.
                                            items:
                                              type: string
                                            type: array
                                            x-kubernetes-list-type: atomic
                                        required:
                                        - key
                                        - operator
                                        type: object
                                      type: array
                                      x-kubernetes-list-type: atomic
                                  type: object
                                  x-kubernetes-map-type: atomic
                                weight:
                                  description: Weight associated with matching the
                                    corresponding nodeSelectorTerm, in the range 1-100.
                                  format: int32
                                  maximum: 2147483647
                                  minimum: -2147483648
                                  type: integer
                              required:
                              - preference
                              - weight
                              type: object
                            type: array
                            x-kubernetes-list-type: atomic
                          requiredDuringSchedulingIgnoredDuringExecution:
                            description: |-
                              If the affinity requirements specified by this field are not met at
                              scheduling time, the pod will not be scheduled onto the node.
                              If the affinity requirements specified by this field cease to be met
                              at some point during pod execution (e.g. due to an update), the system
                              may or may not try to eventually evict the pod from its node.
                            properties:
                              nodeSelectorTerms:
                                description: Required. A list of node selector terms.
                                  The terms are ORed.
                                items:
                                  description: |-
                                    A null or empty node selector term matches no objects. The requirements of
                                    them are ANDed.
                                    The TopologySelectorTerm type implements a subset of the NodeSelectorTerm.
                                  properties:
                                    matchExpressions:
                                      description: A list of node selector requirements
                                        by node's labels.
                                      items:
                                        description: |-
                                          A node selector requirement is a selector that contains values, a key, and an operator
                                          that relates the key and values.
                                        properties:
                                          key:
                                            description: The label key that the selector
                                              applies to.
                                            type: string
                                          operator:
                                            description: |-
                                              Represents a key's relationship to a set of values.
                                              Valid operators are In, NotIn, Exists, DoesNotExist. Gt, and Lt.
                                            type: string
                                          values:
                                            description: |-
                                              An array of string values. If the operator is In or NotIn,
                                              the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                              the values array must be empty. If the operator is Gt or Lt, the values
                                              array must have a single element, which will be interpreted as an integer.
                                              This array is replaced during a strategic merge patch.
                                            items:
                                              type: string
                                            type: array
                                            x-kubernetes-list-type: atomic
                                        required:
                                        - key
                                        - operator
                                        type: object
                                      type: array
                                      x-kubernetes-list-type: atomic
                                    matchFields:
                                      description: A list of node selector requirements
                                        by node's fields.
                                      items:
                                        description: |-
                                          A node selector requirement is a selector that contains values, a key, and an operator
                                          that relates the key and values.
                                        properties:
                                          key:
                                            description: The label key that the selector
                                              applies to.
                                            type: string
                                          operator:
                                            description: |-
                                              Represents a key's relationship to a set of values.
                                              Valid operators are In, NotIn, Exists, DoesNotExist. Gt, and Lt.
                                            type: string
                                          values:
                                            description: |-
                                              An array of string values. If the operator is In or NotIn,
                                              the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                              the values array must be empty. If the operator is Gt or Lt, the values
                                              array must have a single element, which will be interpreted as an integer.
                                              This array is replaced during a strategic merge patch.
                                            items:
                                              type: string
                                            type: array
                                            x-kubernetes-list-type: atomic
                                        required:
                                        - key
                                        - operator
                                        type: object
                                      type: array
                                      x-kubernetes-list-type: atomic
                                  type: object
                                  x-kubernetes-map-type: atomic
                                type: array
                                x-kubernetes-list-type: atomic
                            required:
                            - nodeSelectorTerms
                            type: object
                            x-kubernetes-map-type: atomic
                        type: object
                      podAffinity:
                        description: Describes pod affinity scheduling rules (e.g.
                          co-locate this pod in the same node, zone, etc. as some
                          other pod(s)).
                        properties:
                          preferredDuringSchedulingIgnoredDuringExecution:
                            description: |-
                              The scheduler will prefer to schedule pods to nodes that satisfy
                              the affinity expressions specified by this field, but it may choose
                              a node that violates one or more of the expressions. The node that is
                              most preferred is the one with the greatest sum of weights, i.e.
                              for each node that meets all of the scheduling requirements (resource
                              request, requiredDuringScheduling affinity expressions, etc.),
                              compute a sum by iterating through the elements of this field and adding
                              "weight" to the sum if the node has pods which matches the corresponding podAffinityTerm; the
                              node(s) with the highest sum are the most preferred.
                            items:
                              description: The weights of all of the matched WeightedPodAffinityTerm
                                fields are added per-node to find the most preferred
                                node(s)
                              properties:
                                podAffinityTerm:
                                  description: Required. A pod affinity term, associated
                                    with the corresponding weight.
                                  properties:
                                    labelSelector:
                                      description: |-
                                        A label query over a set of resources, in this case pods.
                                        If it's null, this PodAffinityTerm matches with no Pods.
                                      properties:
                                        matchExpressions:
                                          description: matchExpressions is a list
                                            of label selector requirements. The requirements
                                            are ANDed.
                                          items:
                                            description: |-
                                              A label selector requirement is a selector that contains values, a key, and an operator that
                                              relates the key and values.
                                            properties:
                                              key:
                                                description: key is the label key
                                                  that the selector applies to.
                                                type: string
                                              operator:
                                                description: |-
                                                  operator represents a key's relationship to a set of values.
                                                  Valid operators are In, NotIn, Exists and DoesNotExist.
                                                type: string
                                              values:
                                                description: |-
                                                  values is an array of string values. If the operator is In or NotIn,
                                                  the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                                  the values array must be empty. This array is replaced during a strategic
                                                  merge patch.
                                                items:
                                                  type: string
                                                type: array
                                                x-kubernetes-list-type: atomic
                                            required:
                                            - key
                                            - operator
                                            type: object
                                          type: array
                                          x-kubernetes-list-type: atomic
                                        matchLabels:
                                          additionalProperties:
                                            type: string
                                          description: |-
                                            matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                                            map is equivalent to an element of matchExpressions, whose key field is "key", the
                                            operator is "In", and the values array contains only "value". The requirements are ANDed.
                                          type: object
                                      type: object
                                      x-kubernetes-map-type: atomic
                                    matchLabelKeys:
                                      description: |-
                                        MatchLabelKeys is a set of pod label keys to select which pods will
                                        be taken into consideration. The keys are used to lookup values from the
                                        incoming pod labels, those key-value labels are merged with `labelSelector` as `key in (value)`
                                        to select the group of existing pods which pods will be taken into consideration
                                        for the incoming pod's pod (anti) affinity. Keys that don't exist in the incoming
                                        pod labels will be ignored. The default value is empty.
                                        The same key is forbidden to exist in both matchLabelKeys and labelSelector.
                                        Also, matchLabelKeys cannot be set when labelSelector isn't set.
                                      items:
                                        type: string
                                      type: array
                                      x-kubernetes-list-type: atomic
                                    mismatchLabelKeys:
                                      description: |-
                                        MismatchLabelKeys is a set of pod label keys to select which pods will
                                        be taken into consideration. The keys are used to lookup values from the
                                        incoming pod labels, those key-value labels are merged with `labelSelector` as `key notin (value)`
                                        to select the group of existing pods which pods will be taken into consideration
                                        for the incoming pod's pod (anti) affinity. Keys that don't exist in the incoming
                                        pod labels will be ignored. The default value is empty.
                                        The same key is forbidden to exist in both mismatchLabelKeys and labelSelector.
                                        Also, mismatchLabelKeys cannot be set when labelSelector isn't set.
                                      items:
                                        type: string
                                      type: array
                                      x-kubernetes-list-type: atomic
                                    namespaceSelector:
                                      description: |-
                                        A label query over the set of namespaces that the term applies to.
                                        The term is applied to the union of the namespaces selected by this field
                                        and the ones listed in the namespaces field.
                                        null selector and null or empty namespaces list means "this pod's namespace".
                                        An empty selector ({}) matches all namespaces.
                                      properties:
                                        matchExpressions:
                                          description: matchExpressions is a list
                                            of label selector requirements. The requirements
                                            are ANDed.
                                          items:
                                            description: |-
                                              A label selector requirement is a selector that contains values, a key, and an operator that
                                              relates the key and values.
                                            properties:
                                              key:
                                                description: key is the label key
                                                  that the selector applies to.
                                                type: string
                                              operator:
                                                description: |-
                                                  operator represents a key's relationship to a set of values.
                                                  Valid operators are In, NotIn, Exists and DoesNotExist.
                                                type: string
                                              values:
                                                description: |-
                                                  values is an array of string values. If the operator is In or NotIn,
                                                  the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                                  the values array must be empty. This array is replaced during a strategic
                                                  merge patch.
                                                items:
                                                  type: string
                                                type: array
                                                x-kubernetes-list-type: atomic
                                            required:
                                            - key
                                            - operator
                                            type: object
                                          type: array
                                          x-kubernetes-list-type: atomic
                                        matchLabels:
                                          additionalProperties:
                                            type: string
                                          description: |-
                                            matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                                            map is equivalent to an element of matchExpressions, whose key field is "key", the
                                            operator is "In", and the values array contains only "value". The requirements are ANDed.
                                          type: object
                                      type: object
                                      x-kubernetes-map-type: atomic
                                    namespaces:
                                      description: |-
                                        namespaces specifies a static list of namespace names that the term applies to.
                                        The term is applied to the union of the namespaces listed in this field
                                        and the ones selected by namespaceSelector.
                                        null or empty namespaces list and null namespaceSelector means "this pod's namespace".
                                      items:
                                        type: string
                                      type: array
                                      x-kubernetes-list-type: atomic
                                    topologyKey:
                                      description: |-
                                        This pod should be co-located (affinity) or not co-located (anti-affinity) with the pods matching
                                        the labelSelector in the specified namespaces, where co-located is defined as running on a node
                                        whose value of the label with key topologyKey matches that of any node on which any of the
                                        selected pods is running.
                                        Empty topologyKey is not allowed.
                                      type: string
                                  required:
                                  - topologyKey
                                  type: object
                                weight:
                                  description: |-
                                    weight associated with matching the corresponding podAffinityTerm,
                                    in the range 1-100.
                                  format: int32
                                  maximum: 2147483647
                                  minimum: -2147483648
                                  type: integer
                              required:
                              - podAffinityTerm
                              - weight
                              type: object
                            type: array
                            x-kubernetes-list-type: atomic
                          requiredDuringSchedulingIgnoredDuringExecution:
                            description: |-
                              If the affinity requirements specified by this field are not met at
                              scheduling time, the pod will not be scheduled onto the node.
                              If the affinity requirements specified by this field cease to be met
                              at some point during pod execution (e.g. due to a pod label update), the
                              system may or may not try to eventually evict the pod from its node.
                              When there are multiple elements, the lists of nodes corresponding to each
                              podAffinityTerm are intersected, i.e. all terms must be satisfied.
                            items:
                              description: |-
                                Defines a set of pods (namely those matching the labelSelector
                                relative to the given namespace(s)) that this pod should be
                                co-located (affinity) or not co-located (anti-affinity) with,
                                where co-located is defined as running on a node whose value of
                                the label with key <topologyKey> matches that of any node on which
                                a pod of the set of pods is running
                              properties:
                                labelSelector:
                                  description: |-
                                    A label query over a set of resources, in this case pods.
                                    If it's null, this PodAffinityTerm matches with no Pods.
                                  properties:
                                    matchExpressions:
                                      description: matchExpressions is a list of label
                                        selector requirements. The requirements are
                                        ANDed.
                                      items:
                                        description: |-
                                          A label selector requirement is a selector that contains values, a key, and an operator that
                                          relates the key and values.
                                        properties:
                                          key:
                                            description: key is the label key that
                                              the selector applies to.
                                            type: string
                                          operator:
                                            description: |-
                                              operator represents a key's relationship to a set of values.
                                              Valid operators are In, NotIn, Exists and DoesNotExist.
                                            type: string
                                          values:
                                            description: |-
                                              values is an array of string values. If the operator is In or NotIn,
                                              the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                              the values array must be empty. This array is replaced during a strategic
                                              merge patch.
                                            items:
                                              type: string
                                            type: array
                                            x-kubernetes-list-type: atomic
                                        required:
                                        - key
                                        - operator
                                        type: object
                                      type: array
                                      x-kubernetes-list-type: atomic
                                    matchLabels:
                                      additionalProperties:
                                        type: string
                                      description: |-
                                        matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                                        map is equivalent to an element of matchExpressions, whose key field is "key", the
                                        operator is "In", and the values array contains only "value". The requirements are ANDed.
                                      type: object
                                  type: object
                                  x-kubernetes-map-type: atomic
                                matchLabelKeys:
                                  description: |-
                                    MatchLabelKeys is a set of pod label keys to select which pods will
                                    be taken into consideration. The keys are used to lookup values from the
                                    incoming pod labels, those key-value labels are merged with `labelSelector` as `key in (value)`
                                    to select the group of existing pods which pods will be taken into consideration
                                    for the incoming pod's pod (anti) affinity. Keys that don't exist in the incoming
                                    pod labels will be ignored. The default value is empty.
                                    The same key is forbidden to exist in both matchLabelKeys and labelSelector.
                                    Also, matchLabelKeys cannot be set when labelSelector isn't set.
                                  items:
                                    type: string
                                  type: array
                                  x-kubernetes-list-type: atomic
                                mismatchLabelKeys:
                                  description: |-
                                    MismatchLabelKeys is a set of pod label keys to select which pods will
                                    be taken into consideration. The keys are used to lookup values from the
                                    incoming pod labels, those key-value labels are merged with `labelSelector` as `key notin (value)`
                                    to select the group of existing pods which pods will be taken into consideration
                                    for the incoming pod's pod (anti) affinity. Keys that don't exist in the incoming
                                    pod labels will be ignored. The default value is empty.
                                    The same key is forbidden to exist in both mismatchLabelKeys and labelSelector.
                                    Also, mismatchLabelKeys cannot be set when labelSelector isn't set.
                                  items:
                                    type: string
                                  type: array
                                  x-kubernetes-list-type: atomic
                                namespaceSelector:
                                  description: |-
                                    A label query over the set of namespaces that the term applies to.
                                    The term is applied to the union of the namespaces selected by this field
                                    and the ones listed in the namespaces field.
                                    null selector and null or empty namespaces list means "this pod's namespace".
                                    An empty selector ({}) matches all namespaces.
                                  properties:
                                    matchExpressions:
                                      description: matchExpressions is a list of label
                                        selector requirements. The requirements are
                                        ANDed.
                                      items:
                                        description: |-
                                          A label selector requirement is a selector that contains values, a key, and an operator that
                                          relates the key and values.
                                        properties:
                                          key:
                                            description: key is the label key that
                                              the selector applies to.
                                            type: string
                                          operator:
                                            description: |-
                                              operator represents a key's relationship to a set of values.
                                              Valid operators are In, NotIn, Exists and DoesNotExist.
                                            type: string
                                          values:
                                            description: |-
                                              values is an array of string values. If the operator is In or NotIn,
                                              the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                              the values array must be empty. This array is replaced during a strategic
                                              merge patch.
                                            items:
                                              type: string
                                            type: array
                                            x-kubernetes-list-type: atomic
                                        required:
                                        - key
                                        - operator
                                        type: object
                                      type: array
                                      x-kubernetes-list-type: atomic
                                    matchLabels:
                                      additionalProperties:
                                        type: string
                                      description: |-
                                        matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                                        map is equivalent to an element of matchExpressions, whose key field is "key", the
                                        operator is "In", and the values array contains only "value". The requirements are ANDed.
                                      type: object
                                  type: object
                                  x-kubernetes-map-type: atomic
                                namespaces:
                                  description: |-
                                    namespaces specifies a static list of namespace names that the term applies to.
                                    The term is applied to the union of the namespaces listed in this field
                                    and the ones selected by namespaceSelector.
                                    null or empty namespaces list and null namespaceSelector means "this pod's namespace".
                                  items:
                                    type: string
                                  type: array
                                  x-kubernetes-list-type: atomic
                                topologyKey:
                                  description: |-
                                    This pod should be co-located (affinity) or not co-located (anti-affinity) with the pods matching
                                    the labelSelector in the specified namespaces, where co-located is defined as running on a node
                                    whose value of the label with key topologyKey matches that of any node on which any of the
                                    selected pods is running.
                                    Empty topologyKey is not allowed.
                                  type: string
                              required:
                              - topologyKey
                              type: object
                            type: array
                            x-kubernetes-list-type: atomic
                        type: object
                      podAntiAffinity:
                        description: Describes pod anti-affinity scheduling rules
                          (e.g. avoid putting this pod in the same node, zone, etc.
                          as some other pod(s)).
                        properties:
                          preferredDuringSchedulingIgnoredDuringExecution:
                            description: |-
                              The scheduler will prefer to schedule pods to nodes that satisfy
                              the anti-affinity expressions specified by this field, but it may choose
                              a node that violates one or more of the expressions. The node that is
                              most preferred is the one with the greatest sum of weights, i.e.
                              for each node that meets all of the scheduling requirements (resource
                              request, requiredDuringScheduling anti-affinity expressions, etc.),
                              compute a sum by iterating through the elements of this field and subtracting
                              "weight" from the sum if the node has pods which matches the corresponding podAffinityTerm; the
                              node(s) with the highest sum are the most preferred.
                            items:
                              description: The weights of all of the matched WeightedPodAffinityTerm
                                fields are added per-node to find the most preferred
                                node(s)
                              properties:
                                podAffinityTerm:
                                  description: Required. A pod affinity term, associated
                                    with the corresponding weight.
                                  properties:
                                    labelSelector:
                                      description: |-
                                        A label query over a set of resources, in this case pods.
                                        If it's null, this PodAffinityTerm matches with no Pods.
                                      properties:
                                        matchExpressions:
                                          description: matchExpressions is a list
                                            of label selector requirements. The requirements
                                            are ANDed.
                                          items:
                                            description: |-
                                              A label selector requirement is a selector that contains values, a key, and an operator that
                                              relates the key and values.
                                            properties:
                                              key:
                                                description: key is the label key
                                                  that the selector applies to.
                                                type: string
                                              operator:
                                                description: |-
                                                  operator represents a key's relationship to a set of values.
                                                  Valid operators are In, NotIn, Exists and DoesNotExist.
                                                type: string
                                              values:
                                                description: |-
                                                  values is an array of string values. If the operator is In or NotIn,
                                                  the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                                  the values array must be empty. This array is replaced during a strategic
                                                  merge patch.
                                                items:
                                                  type: string
                                                type: array
                                                x-kubernetes-list-type: atomic
                                            required:
                                            - key
                                            - operator
                                            type: object
                                          type: array
                                          x-kubernetes-list-type: atomic
                                        matchLabels:
                                          additionalProperties:
                                            type: string
                                          description: |-
                                            matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                                            map is equivalent to an element of matchExpressions, whose key field is "key", the
                                            operator is "In", and the values array contains only "value". The requirements are ANDed.
                                          type: object
                                      type: object
                                      x-kubernetes-map-type: atomic
                                    matchLabelKeys:
                                      description: |-
                                        MatchLabelKeys is a set of pod label keys to select which pods will
                                        be taken into consideration. The keys are used to lookup values from the
                                        incoming pod labels, those key-value labels are merged with `labelSelector` as `key in (value)`
                                        to select the group of existing pods which pods will be taken into consideration
                                        for the incoming pod's pod (anti) affinity. Keys that don't exist in the incoming
                                        pod labels will be ignored. The default value is empty.
                                        The same key is forbidden to exist in both matchLabelKeys and labelSelector.
                                        Also, matchLabelKeys cannot be set when labelSelector isn't set.
                                      items:
                                        type: string
                                      type: array
                                      x-kubernetes-list-type: atomic
                                    mismatchLabelKeys:
                                      description: |-
                                        MismatchLabelKeys is a set of pod label keys to select which pods will
                                        be taken into consideration. The keys are used to lookup values from the
                                        incoming pod labels, those key-value labels are merged with `labelSelector` as `key notin (value)`
                                        to select the group of existing pods which pods will be taken into consideration
                                        for the incoming pod's pod (anti) affinity. Keys that don't exist in the incoming
                                        pod labels will be ignored. The default value is empty.
                                        The same key is forbidden to exist in both mismatchLabelKeys and labelSelector.
                                        Also, mismatchLabelKeys cannot be set when labelSelector isn't set.
                                      items:
                                        type: string
                                      type: array
                                      x-kubernetes-list-type: atomic
                                    namespaceSelector:
                                      description: |-
                                        A label query over the set of namespaces that the term applies to.
                                        The term is applied to the union of the namespaces selected by this field
                                        and the ones listed in the namespaces field.
                                        null selector and null or empty namespaces list means "this pod's namespace".
                                        An empty selector ({}) matches all namespaces.
                                      properties:
                                        matchExpressions:
                                          description: matchExpressions is a list
                                            of label selector requirements. The requirements
                                            are ANDed.
                                          items:
                                            description: |-
                                              A label selector requirement is a selector that contains values, a key, and an operator that
                                              relates the key and values.
                                            properties:
                                              key:
                                                description: key is the label key
                                                  that the selector applies to.
                                                type: string
                                              operator:
                                                description: |-
                                                  operator represents a key's relationship to a set of values.
                                                  Valid operators are In, NotIn, Exists and DoesNotExist.
                                                type: string
                                              values:
                                                description: |-
                                                  values is an array of string values. If the operator is In or NotIn,
                                                  the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                                  the values array must be empty. This array is replaced during a strategic
                                                  merge patch.
                                                items:
                                                  type: string
                                                type: array
                                                x-kubernetes-list-type: atomic
                                            required:
                                            - key
                                            - operator
                                            type: object
                                          type: array
                                          x-kubernetes-list-type: atomic
                                        matchLabels:
                                          additionalProperties:
                                            type: string
                                          description: |-
                                            matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                                            map is equivalent to an element of matchExpressions, whose key field is "key", the
                                            operator is "In", and the values array contains only "value". The requirements are ANDed.
                                          type: object
                                      type: object
                                      x-kubernetes-map-type: atomic
                                    namespaces:
                                      description: |-
                                        namespaces specifies a static list of namespace names that the term applies to.
                                        The term is applied to the union of the namespaces listed in this field
                                        and the ones selected by namespaceSelector.
                                        null or empty namespaces list and null namespaceSelector means "this pod's namespace".
                                      items:
                                        type: string
                                      type: array
                                      x-kubernetes-list-type: atomic
                                    topologyKey:
                                      description: |-
                                        This pod should be co-located (affinity) or not co-located (anti-affinity) with the pods matching
                                        the labelSelector in the specified namespaces, where co-located is defined as running on a node
                                        whose value of the label with key topologyKey matches that of any node on which any of the
                                        selected pods is running.
                                        Empty topologyKey is not allowed.
                                      type: string
                                  required:
                                  - topologyKey
                                  type: object
                                weight:
                                  description: |-
                                    weight associated with matching the corresponding podAffinityTerm,
                                    in the range 1-100.
                                  format: int32
                                  maximum: 2147483647
                                  minimum: -2147483648
                                  type: integer
                              required:
                              - podAffinityTerm
                              - weight
                              type: object
                            type: array
                            x-kubernetes-list-type: atomic
                          requiredDuringSchedulingIgnoredDuringExecution:
                            description: |-
                              If the anti-affinity requirements specified by this field are not met at
                              scheduling time, the pod will not be scheduled onto the node.
                              If the anti-affinity requirements specified by this field cease to be met
                              at some point during pod execution (e.g. due to a pod label update), the
                              system may or may not try to eventually evict the pod from its node.
                              When there are multiple elements, the lists of nodes corresponding to each
                              podAffinityTerm are intersected, i.e. all terms must be satisfied.
                            items:
                              description: |-
                                Defines a set of pods (namely those matching the labelSelector
                                relative to the given namespace(s)) that this pod should be
                                co-located (affinity) or not co-located (anti-affinity) with,
                                where co-located is defined as running on a node whose value of
                                the label with key <topologyKey> matches that of any node on which
                                a pod of the set of pods is running
                              properties:
                                labelSelector:
                                  description: |-
                                    A label query over a set of resources, in this case pods.
                                    If it's null, this PodAffinityTerm matches with no Pods.
                                  properties:
                                    matchExpressions:
                                      description: matchExpressions is a list of label
                                        selector requirements. The requirements are
                                        ANDed.
                                      items:
                                        description: |-
                                          A label selector requirement is a selector that contains values, a key, and an operator that
                                          relates the key and values.
                                        properties:
                                          key:
                                            description: key is the label key that
                                              the selector applies to.
                                            type: string
                                          operator:
                                            description: |-
                                              operator represents a key's relationship to a set of values.
                                              Valid operators are In, NotIn, Exists and DoesNotExist.
                                            type: string
                                          values:
                                            description: |-
                                              values is an array of string values. If the operator is In or NotIn,
                                              the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                              the values array must be empty. This array is replaced during a strategic
                                              merge patch.
                                            items:
                                              type: string
                                            type: array
                                            x-kubernetes-list-type: atomic
                                        required:
                                        - key
                                        - operator
                                        type: object
                                      type: array
                                      x-kubernetes-list-type: atomic
                                    matchLabels:
                                      additionalProperties:
                                        type: string
                                      description: |-
                                        matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                                        map is equivalent to an element of matchExpressions, whose key field is "key", the
                                        operator is "In", and the values array contains only "value". The requirements are ANDed.
                                      type: object
                                  type: object
                                  x-kubernetes-map-type: atomic
                                matchLabelKeys:
                                  description: |-
                                    MatchLabelKeys is a set of pod label keys to select which pods will
                                    be taken into consideration. The keys are used to lookup values from the
                                    incoming pod labels, those key-value labels are merged with `labelSelector` as `key in (value)`
                                    to select the group of existing pods which pods will be taken into consideration
                                    for the incoming pod's pod (anti) affinity. Keys that don't exist in the incoming
                                    pod labels will be ignored. The default value is empty.
                                    The same key is forbidden to exist in both matchLabelKeys and labelSelector.
                                    Also, matchLabelKeys cannot be set when labelSelector isn't set.
                                  items:
                                    type: string
                                  type: array
                                  x-kubernetes-list-type: atomic
                                mismatchLabelKeys:
                                  description: |-
                                    MismatchLabelKeys is a set of pod label keys to select which pods will
                                    be taken into consideration. The keys are used to lookup values from the
                                    incoming pod labels, those key-value labels are merged with `labelSelector` as `key notin (value)`
                                    to select the group of existing pods which pods will be taken into consideration
                                    for the incoming pod's pod (anti) affinity. Keys that don't exist in the incoming
                                    pod labels will be ignored. The default value is empty.
                                    The same key is forbidden to exist in both mismatchLabelKeys and labelSelector.
                                    Also, mismatchLabelKeys cannot be set when labelSelector isn't set.
                                  items:
                                    type: string
                                  type: array
                                  x-kubernetes-list-type: atomic
                                namespaceSelector:
                                  description: |-
                                    A label query over the set of namespaces that the term applies to.
                                    The term is applied to the union of the namespaces selected by this field
                                    and the ones listed in the namespaces field.
                                    null selector and null or empty namespaces list means "this pod's namespace".
                                    An empty selector ({}) matches all namespaces.
                                  properties:
                                    matchExpressions:
                                      description: matchExpressions is a list of label
                                        selector requirements. The requirements are
                                        ANDed.
                                      items:
                                        description: |-
                                          A label selector requirement is a selector that contains values, a key, and an operator that
                                          relates the key and values.
                                        properties:
                                          key:
                                            description: key is the label key that
                                              the selector applies to.
                                            type: string
                                          operator:
                                            description: |-
                                              operator represents a key's relationship to a set of values.
                                              Valid operators are In, NotIn, Exists and DoesNotExist.
                                            type: string
                                          values:
                                            description: |-
                                              values is an array of string values. If the operator is In or NotIn,
                                              the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                              the values array must be empty. This array is replaced during a strategic
                                              merge patch.
                                            items:
                                              type: string
                                            type: array
                                            x-kubernetes-list-type: atomic
                                        required:
                                        - key
                                        - operator
                                        type: object
                                      type: array
                                      x-kubernetes-list-type: atomic
                                    matchLabels:
                                      additionalProperties:
                                        type: string
                                      description: |-
                                        matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                                        map is equivalent to an element of matchExpressions, whose key field is "key", the
                                        operator is "In", and the values array contains only "value". The requirements are ANDed.
                                      type: object
                                  type: object
                                  x-kubernetes-map-type: atomic
                                namespaces:
                                  description: |-
                                    namespaces specifies a static list of namespace names that the term applies to.
                                    The term is applied to the union of the namespaces listed in this field
                                    and the ones selected by namespaceSelector.
                                    null or empty namespaces list and null namespaceSelector means "this pod's namespace".
                                  items:
                                    type: string
                                  type: array
                                  x-kubernetes-list-type: atomic
                                topologyKey:
                                  description: |-
                                    This pod should be co-located (affinity) or not co-located (anti-affinity) with the pods matching
                                    the labelSelector in the specified namespaces, where co-located is defined as running on a node
                                    whose value of the label with key topologyKey matches that of any node on which any of the
                                    selected pods is running.
                                    Empty topologyKey is not allowed.
                                  type: string
                              required:
                              - topologyKey
                              type: object
                            type: array
                            x-kubernetes-list-type: atomic
                        type: object
                    type: object
                  annotations:
                    additionalProperties:
                      description: AnnotationValue is the value of an annotation.
                      maxLength: 16384
                      type: string
                    description: annotations are added to the pods.
                    maxProperties: 64
                    type: object
                  imagePullSecrets:
                    description: imagePullSecrets name Secrets in this namespace that
                      let the nodes pull the images.
                    items:
                      description: |-
                        LocalObjectReference contains enough information to let you locate the
                        referenced object inside the same namespace.
                      properties:
                        name:
                          default: ""
                          description: |-
                            Name of the referent.
                            This field is effectively required, but due to backwards compatibility is
                            allowed to be empty. Instances of this type with an empty value here are
                            almost certainly wrong.
                            More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                          type: string
                      type: object
                      x-kubernetes-map-type: atomic
                    maxItems: 32
                    type: array
                    x-kubernetes-list-type: atomic
                  labels:
                    additionalProperties:
                      description: LabelValue is the value of a label.
                      maxLength: 63
                      pattern: ^(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?$
                      type: string
                    description: labels are added to the pods. They never enter a
                      selector, and cannot replace Hearth's own.
                    maxProperties: 64
                    type: object
                  nodeSelector:
                    additionalProperties:
                      description: LabelValue is the value of a label.
                      maxLength: 63
                      pattern: ^(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?$
                      type: string
                    description: nodeSelector keeps the pods on nodes with these labels.
                    maxProperties: 64
                    type: object
                  priorityClassName:
                    description: priorityClassName is as on any pod.
                    maxLength: 253
                    type: string
                  tolerations:
                    description: tolerations are as on any pod.
                    items:
                      description: |-
                        The pod this Toleration is attached to tolerates any taint that matches
                        the triple <key,value,effect> using the matching operator <operator>.
                      properties:
                        effect:
                          description: |-
                            Effect indicates the taint effect to match. Empty means match all taint effects.
                            When specified, allowed values are NoSchedule, PreferNoSchedule and NoExecute.
                          type: string
                        key:
                          description: |-
                            Key is the taint key that the toleration applies to. Empty means match all taint keys.
                            If the key is empty, operator must be Exists; this combination means to match all values and all keys.
                          type: string
                        operator:
                          description: |-
                            Operator represents a key's relationship to the value.
                            Valid operators are Exists, Equal, Lt, and Gt. Defaults to Equal.
                            Exists is equivalent to wildcard for value, so that a pod can
                            tolerate all taints of a particular category.
                            Lt and Gt perform numeric comparisons (requires feature gate TaintTolerationComparisonOperators).
                          type: string
                        tolerationSeconds:
                          description: |-
                            TolerationSeconds represents the period of time the toleration (which must be
                            of effect NoExecute, otherwise this field is ignored) tolerates the taint. By default,
                            it is not set, which means tolerate the taint forever (do not evict). Zero and
                            negative values will be treated as 0 (evict immediately) by the system.
                          format: int64
                          type: integer
                        value:
                          description: |-
                            Value is the taint value the toleration matches to.
                            If the operator is Exists, the value should be empty, otherwise just a regular string.
                          type: string
                      type: object
                    maxItems: 64
                    type: array
                    x-kubernetes-list-type: atomic
                  topologySpreadConstraints:
                    description: |-
                      topologySpreadConstraints replace the default, which prefers different nodes and zones.
                      One without a labelSelector counts these pods.
                    items:
                      description: TopologySpreadConstraint specifies how to spread
                        matching pods among the given topology.
                      properties:
                        labelSelector:
                          description: |-
                            LabelSelector is used to find matching pods.
                            Pods that match this label selector are counted to determine the number of pods
                            in their corresponding topology domain.
                          properties:
                            matchExpressions:
                              description: matchExpressions is a list of label selector
                                requirements. The requirements are ANDed.
                              items:
                                description: |-
                                  A label selector requirement is a selector that contains values, a key, and an operator that
                                  relates the key and values.
                                properties:
                                  key:
                                    description: key is the label key that the selector
                                      applies to.
                                    type: string
                                  operator:
                                    description: |-
                                      operator represents a key's relationship to a set of values.
                                      Valid operators are In, NotIn, Exists and DoesNotExist.
                                    type: string
                                  values:
                                    description: |-
                                      values is an array of string values. If the operator is In or NotIn,
                                      the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                      the values array must be empty. This array is replaced during a strategic
                                      merge patch.
                                    items:
                                      type: string
                                    type: array
                                    x-kubernetes-list-type: atomic
                                required:
                                - key
                                - operator
                                type: object
                              type: array
                              x-kubernetes-list-type: atomic
                            matchLabels:
                              additionalProperties:
                                type: string
                              description: |-
                                matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                                map is equivalent to an element of matchExpressions, whose key field is "key", the
                                operator is "In", and the values array contains only "value". The requirements are ANDed.
                              type: object
                          type: object
                          x-kubernetes-map-type: atomic
                        matchLabelKeys:
                          description: |-
                            MatchLabelKeys is a set of pod label keys to select the pods over which
                            spreading will be calculated. The keys are used to lookup values from the
                            incoming pod labels, those key-value labels are ANDed with labelSelector
                            to select the group of existing pods over which spreading will be calculated
                            for the incoming pod. The same key is forbidden to exist in both MatchLabelKeys and LabelSelector.
                            MatchLabelKeys cannot be set when LabelSelector isn't set.
                            Keys that don't exist in the incoming pod labels will
                            be ignored. A null or empty list means only match against labelSelector.

                            This is a beta field and requires the MatchLabelKeysInPodTopologySpread feature gate to be enabled (enabled by default).
                          items:
                            type: string
                          type: array
                          x-kubernetes-list-type: atomic
                        maxSkew:
                          description: |-
                            MaxSkew describes the degree to which pods may be unevenly distributed.
                            When `whenUnsatisfiable=DoNotSchedule`, it is the maximum permitted difference
                            between the number of matching pods in the target topology and the global minimum.
                            The global minimum is the minimum number of matching pods in an eligible domain
                            or zero if the number of eligible domains is less than MinDomains.
                            For example, in a 3-zone cluster, MaxSkew is set to 1, and pods with the same
                            labelSelector spread as 2/2/1:
                            In this case, the global minimum is 1.
                            | zone1 | zone2 | zone3 |
                            |  P P  |  P P  |   P   |
                            - if MaxSkew is 1, incoming pod can only be scheduled to zone3 to become 2/2/2;
                            scheduling it onto zone1(zone2) would make the ActualSkew(3-1) on zone1(zone2)
                            violate MaxSkew(1).
                            - if MaxSkew is 2, incoming pod can be scheduled onto any zone.
                            When `whenUnsatisfiable=ScheduleAnyway`, it is used to give higher precedence
                            to topologies that satisfy it.
                            It's a required field. Default value is 1 and 0 is not allowed.
                          format: int32
                          maximum: 2147483647
                          minimum: -2147483648
                          type: integer
                        minDomains:
                          description: |-
                            MinDomains indicates a minimum number of eligible domains.
                            When the number of eligible domains with matching topology keys is less than minDomains,
                            Pod Topology Spread treats "global minimum" as 0, and then the calculation of Skew is performed.
                            And when the number of eligible domains with matching topology keys equals or greater than minDomains,
                            this value has no effect on scheduling.
                            As a result, when the number of eligible domains is less than minDomains,
                            scheduler won't schedule more than maxSkew Pods to those domains.
                            If value is nil, the constraint behaves as if MinDomains is equal to 1.
                            Valid values are integers greater than 0.
                            When value is not nil, WhenUnsatisfiable must be DoNotSchedule.

                            For example, in a 3-zone cluster, MaxSkew is set to 2, MinDomains is set to 5 and pods with the same
                            labelSelector spread as 2/2/2:
                            | zone1 | zone2 | zone3 |
                            |  P P  |  P P  |  P P  |
                            The number of domains is less than 5(MinDomains), so "global minimum" is treated as 0.
                            In this situation, new pod with the same labelSelector cannot be scheduled,
                            because computed skew will be 3(3 - 0) if new Pod is scheduled to any of the three zones,
                            it will violate MaxSkew.
                          format: int32
                          maximum: 2147483647
                          minimum: -2147483648
                          type: integer
                        nodeAffinityPolicy:
                          description: |-
                            NodeAffinityPolicy indicates how we will treat Pod's nodeAffinity/nodeSelector
                            when calculating pod topology spread skew. Options are:
                            - Honor: only nodes matching nodeAffinity/nodeSelector are included in the calculations.
                            - Ignore: nodeAffinity/nodeSelector are ignored. All nodes are included in the calculations.

                            If this value is nil, the behavior is equivalent to the Honor policy.
                          type: string
                        nodeTaintsPolicy:
                          description: |-
                            NodeTaintsPolicy indicates how we will treat node taints when calculating
                            pod topology spread skew. Options are:
                            - Honor: nodes without taints, along with tainted nodes for which the incoming pod
                            has a toleration, are included.
                            - Ignore: node taints are ignored. All nodes are included.

                            If this value is nil, the behavior is equivalent to the Ignore policy.
                          type: string
                        topologyKey:
                          description: |-
                            TopologyKey is the key of node labels. Nodes that have a label with this key
                            and identical values are considered to be in the same topology.
                            We consider each <key, value> as a "bucket", and try to put balanced number
                            of pods into each bucket.
                            We define a domain as a particular instance of a topology.
                            Also, we define an eligible domain as a domain whose nodes meet the requirements of
                            nodeAffinityPolicy and nodeTaintsPolicy.
                            e.g. If TopologyKey is "kubernetes.io/hostname", each Node is a domain of that topology.
                            And, if TopologyKey is "topology.kubernetes.io/zone", each zone is a domain of that topology.
                            It's a required field.
                          type: string
                        whenUnsatisfiable:
                          description: |-
                            WhenUnsatisfiable indicates how to deal with a pod if it doesn't satisfy
                            the spread constraint.
                            - DoNotSchedule (default) tells the scheduler not to schedule it.
                            - ScheduleAnyway tells the scheduler to schedule the pod in any location,
                              but giving higher precedence to topologies that would help reduce the
                              skew.
                            A constraint is considered "Unsatisfiable" for an incoming pod
                            if and only if every possible node assignment for that pod would violate
                            "MaxSkew" on some topology.
                            For example, in a 3-zone cluster, MaxSkew is set to 1, and pods with the same
                            labelSelector spread as 3/1/1:
                            | zone1 | zone2 | zone3 |
                            | P P P |   P   |   P   |
                            If WhenUnsatisfiable is set to DoNotSchedule, incoming pod can only be scheduled
                            to zone2(zone3) to become 3/2/1(3/1/2) as ActualSkew(2-1) on zone2(zone3) satisfies
                            MaxSkew(1). In other words, the cluster can still be imbalanced, but scheduler
                            won't make it *more* imbalanced.
                            It's a required field.
                          type: string
                      required:
                      - maxSkew
                      - topologyKey
                      - whenUnsatisfiable
                      type: object
                    maxItems: 16
                    type: array
                    x-kubernetes-list-type: atomic
                type: object
              replicas:
                default: 2
                description: replicas is the number of control plane pods. 0 puts
                  the tenant to sleep and keeps its data.
                format: int32
                maximum: 32
                minimum: 0
                type: integer
              restoreFrom:
                description: restoreFrom fills a new tenant from a backup. It never
                  changes data that exists; use a TenantRestore for that.
                properties:
                  backupRef:
                    description: backupRef names the backup.
                    properties:
                      name:
                        description: name is the TenantBackup's name.
                        maxLength: 200
                        pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                        type: string
                    required:
                    - name
                    type: object
                  identity:
                    description: |-
                      identity Keep brings back the tenant itself: its CAs, keys and Kubeconfigs, and each field of its spec that
                      this one leaves out. New makes a clone, which takes only the data, the version and the network.
                    enum:
                    - Keep
                    - New
                    type: string
                required:
                - backupRef
                - identity
                type: object
              rollout:
                description: rollout replaces the pods on request.
                properties:
                  after:
                    description: after replaces every pod once this time has come.
                      Write it as 2027-01-01T00:00:00Z.
                    format: date-time
                    maxLength: 40
                    pattern: ^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]+)?(Z|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$
                    type: string
                type: object
              scheduler:
                description: scheduler tunes kube-scheduler.
                properties:
                  extraArgs:
                    description: |-
                      extraArgs are further flags. A scalar replaces Hearth's value, a list is merged with it, and a
                      repeatable flag is repeated. Flags that Hearth must own are refused, with the field to use.
                    items:
                      description: Arg is one command-line flag.
                      properties:
                        name:
                          description: name is the flag's name, such as audit-log-path.
                          maxLength: 128
                          type: string
                          x-kubernetes-validations:
                          - message: must be a flag's name alone, such as audit-log-path;
                              what follows = goes into value
                            rule: self.trim().matches('^-{0,2}[A-Za-z][A-Za-z0-9_.-]*$')
                        value:
                          description: value reaches the program exactly as written.
                            Without it the flag stands alone.
                          maxLength: 16384
                          type: string
                      required:
                      - name
                      type: object
                    maxItems: 256
                    type: array
                    x-kubernetes-list-type: atomic
                  resources:
                    description: resources are the container's requests and limits.
                      CPU and memory requests have defaults.
                    properties:
                      limits:
                        additionalProperties:
                          anyOf:
                          - type: integer
                          - type: string
                          pattern: ^[+-]?([0-9]{1,30}([.][0-9]{0,30})?|[.][0-9]{1,30})([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,2})?$
                          x-kubernetes-int-or-string: true
                        description: limits is the most that the container may use.
                        maxProperties: 16
                        type: object
                      requests:
                        additionalProperties:
                          anyOf:
                          - type: integer
                          - type: string
                          pattern: ^[+-]?([0-9]{1,30}([.][0-9]{0,30})?|[.][0-9]{1,30})([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,2})?$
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
                  It is required, unless restoreFrom is set: Hearth then fills it in from the backup.
                maxLength: 64
                type: string
                x-kubernetes-validations:
                - message: must be a full version from v1.31.0 to v1.37.x, such as
                    v1.34.3
                  rule: self.trim().matches('^[vV]?1[.]3[1-7][.](0|[1-9][0-9]{0,3})(-(0|[1-9][0-9]{0,8}|[A-Za-z][0-9A-Za-z-]*)([.](0|[1-9][0-9]{0,8}|[A-Za-z][0-9A-Za-z-]*))*)?([+][0-9A-Za-z-]+([.][0-9A-Za-z-]+)*)?$')
            type: object
            x-kubernetes-validations:
            - fieldPath: .addons.konnectivity.nodePort
              message: needs spec.service.type NodePort or LoadBalancer
              rule: '!self.?addons.?konnectivity.?nodePort.hasValue() || self.?service.?type.orValue(''ClusterIP'')
                != ''ClusterIP'''
            - fieldPath: .addons.konnectivity.nodePort
              message: must differ from spec.service.nodePort
              rule: self.?addons.?konnectivity.?nodePort.orValue(-1) != self.?service.?nodePort.orValue(0)
            - fieldPath: .controlPlaneEndpoint
              message: 'a NodePort Service needs controlPlaneEndpoint.host: an address
                or name that leads to your nodes'
              rule: '!has(self.service) || !has(self.service.type) || self.service.type
                != ''NodePort'' || has(self.controlPlaneEndpoint) || has(self.gateway)'
            - fieldPath: .version
              message: set the Kubernetes version, such as v1.34.3
              reason: FieldValueRequired
              rule: has(self.version) || has(self.restoreFrom)
            - fieldPath: .version
              message: cannot be removed
              rule: has(self.version) || !has(oldSelf.version)
            - fieldPath: .controlPlaneEndpoint
              message: a Gateway routes by name, so this cannot be an IP address;
                remove it, and workers that joined with it go on working
              rule: '!has(self.gateway) || !has(self.controlPlaneEndpoint) || !isIP(self.controlPlaneEndpoint.host.trim())'
            - fieldPath: .service.port
              message: 8133 is reserved for the workers' proxy
              rule: '!has(self.gateway) || self.?service.?port.orValue(0) != 8133'
          status:
            default:
              observedGeneration: -1
            description: status is what Hearth has observed and proven.
            properties:
              acceptedSpec:
                description: acceptedSpec is the fingerprint of the spec that is in
                  effect, which the Secret <name>-accepted-spec holds.
                maxLength: 128
                type: string
              adminKubeconfig:
                description: adminKubeconfig identifies the bytes that AdminKubeconfigReady
                  speaks of.
                properties:
                  fingerprint:
                    description: fingerprint is "sha256:" and the hex digest of the
                      kubeconfig, or of admin.conf followed by admin.svc.
                    maxLength: 128
                    type: string
                  observedGeneration:
                    description: observedGeneration is the latest generation that
                      the Secret is known to match.
                    format: int64
                    type: integer
                  state:
                    description: |-
                      state is Suspended, Blocked, Unproven, Failed, Proven, Revoking or Revoked. Hearth's controllers
                      act on it. To wait for a credential, use its condition, which also has a generation.
                    maxLength: 32
                    type: string
                  unprovenSince:
                    description: unprovenSince is when these bytes were asked for.
                      It is absent once they have been proven.
                    format: date-time
                    type: string
                type: object
              availableReplicas:
                description: availableReplicas equals readyReplicas.
                format: int32
                maximum: 2147483647
                minimum: -2147483648
                type: integer
              certificates:
                description: certificates reports on the leaf certificates.
                properties:
                  caRotation:
                    description: caRotation is how far the latest rotation of the
                      CAs has come.
                    properties:
                      id:
                        description: id is the id that started the rotation.
                        maxLength: 63
                        type: string
                      message:
                        description: message says what workers and users must do now.
                        maxLength: 1024
                        type: string
                      stage:
                        description: stage is TrustingBoth, IssuingFromNew, AwaitingDrop,
                          DroppingOld or Complete.
                        enum:
                        - TrustingBoth
                        - IssuingFromNew
                        - AwaitingDrop
                        - DroppingOld
                        - Complete
                        type: string
                    type: object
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
                  serviceAccountKeyRotation:
                    description: serviceAccountKeyRotation is how far the latest rotation
                      of the service-account key has come.
                    properties:
                      id:
                        description: id is the id that started the rotation.
                        maxLength: 63
                        type: string
                      message:
                        description: message says what workers and users must do now.
                        maxLength: 1024
                        type: string
                      stage:
                        description: stage is TrustingBoth, IssuingFromNew, AwaitingDrop,
                          DroppingOld or Complete.
                        enum:
                        - TrustingBoth
                        - IssuingFromNew
                        - AwaitingDrop
                        - DroppingOld
                        - Complete
                        type: string
                    type: object
                type: object
              cluster:
                description: cluster is the Cluster API Cluster that this tenant is
                  the control plane of.
                properties:
                  accessProven:
                    description: accessProven is true once the group of Cluster API's
                      credential is proven to work.
                    type: boolean
                  name:
                    description: name is the Cluster's name.
                    maxLength: 253
                    type: string
                type: object
              conditions:
                description: |-
                  conditions are DataStoreReady, CertificatesReady, RouteReady, RolledOut, AdminKubeconfigReady,
                  BootstrapReady, AddonsReady, AuthWebhooksReady and ControllersReady; the summaries Available and
                  Ready; WorkersConnected, BackupCurrent and Moved, which are no part of them;
                  and, for Cluster API, Paused, RollingOut, ScalingUp and ScalingDown.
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
              externalManagedControlPlane:
                description: externalManagedControlPlane is true. It tells Cluster
                  API that no Machine runs the control plane.
                type: boolean
              gateway:
                description: gateway is there while the tenant is behind a Gateway.
                properties:
                  accepted:
                    description: accepted is true while the Gateway accepts the route
                      for the endpoint's host.
                    type: boolean
                  addresses:
                    description: addresses are the Gateway's own, which the tenant's
                      names must resolve to.
                    items:
                      maxLength: 253
                      type: string
                    maxItems: 16
                    type: array
                    x-kubernetes-list-type: atomic
                  host:
                    description: host is <name>.<namespace>.<domain>. The names for
                      konnectivity and for the workers' proxy lie under it.
                    maxLength: 253
                    type: string
                  image:
                    description: image is the operator's --worker-image.
                    maxLength: 512
                    type: string
                  name:
                    description: name is the Gateway's namespace, a slash and its
                      name.
                    maxLength: 317
                    type: string
                  port:
                    description: port is where the Gateway listens on them.
                    format: int32
                    maximum: 2147483647
                    minimum: -2147483648
                    type: integer
                  proof:
                    description: proof is the choice in effect.
                    enum:
                    - Required
                    - Skip
                    type: string
                required:
                - host
                - name
                type: object
              initialization:
                description: initialization tells Cluster API when it may use the
                  control plane.
                properties:
                  controlPlaneInitialized:
                    description: |-
                      controlPlaneInitialized is set once Cluster API's credential is proven and workers can join.
                      It is never cleared.
                    type: boolean
                type: object
              lastBackup:
                description: lastBackup is the latest backup that has been read back.
                properties:
                  milliseconds:
                    description: milliseconds is how long the backup and its read-back
                      took, if that is known.
                    format: int64
                    type: integer
                  name:
                    description: name is that of the TenantBackup.
                    maxLength: 200
                    type: string
                  sizeBytes:
                    description: sizeBytes is the archive's size in the bucket.
                    format: int64
                    type: integer
                  takenAt:
                    description: takenAt is the moment that it holds.
                    format: date-time
                    type: string
                required:
                - name
                - sizeBytes
                - takenAt
                type: object
              move:
                description: move is how far the latest move to another DataStore
                  has come. The condition Moved says what it waits for.
                properties:
                  doneBytes:
                    description: doneBytes is how much of that has been copied or,
                      in the stage Comparing, read back.
                    format: int64
                    type: integer
                  from:
                    description: from names the DataStore that the tenant leaves.
                    maxLength: 63
                    type: string
                  stage:
                    description: stage is Checking, Fencing, Copying, Comparing, Starting,
                      Erasing and then Complete.
                    maxLength: 32
                    type: string
                  to:
                    description: to names the DataStore that the tenant goes to.
                    maxLength: 63
                    type: string
                  totalBytes:
                    description: totalBytes is the size of the keys and values to
                      copy, as measured before the tenant was stopped.
                    format: int64
                    type: integer
                required:
                - from
                - stage
                - to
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
                      is 10.244.0.0/16. Once the tenant has data, a range can only grow.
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
                  last acted on. It is -1 until it first has.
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
                    repairs:
                      description: repairs counts the times that Hearth has put back
                        what someone deleted or altered.
                      format: int64
                      type: integer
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
                x-kubernetes-list-type: atomic
              podTemplateOutdated:
                description: |-
                  podTemplateOutdated is true while the pods run what an earlier Hearth rendered. They get the newer template
                  with the next edit that replaces them, or on spec.rollout.after.
                type: boolean
              readyReplicas:
                description: readyReplicas is the number of those pods that are ready.
                format: int32
                maximum: 2147483647
                minimum: -2147483648
                type: integer
              replicas:
                description: replicas is the number of pods, not counting those that
                  are terminating.
                format: int32
                maximum: 2147483647
                minimum: -2147483648
                type: integer
              selector:
                description: selector is the label selector of the pods, for autoscalers.
                maxLength: 1024
                type: string
              storage:
                description: storage locates the tenant's data in its DataStore.
                properties:
                  dataStore:
                    description: dataStore names the DataStore that has the data.
                      It differs from spec.dataStoreRef until a move has switched.
                    maxLength: 63
                    type: string
                  id:
                    description: id is the tenant's etcd user and role. Its keys lie
                      under /<id>/.
                    maxLength: 32
                    pattern: ^[a-z][a-z0-9]{31}$
                    type: string
                  limit:
                    description: limit is NoGrowth or ReadOnly while the tenant is
                      over its DataStore's tenantQuota.
                    maxLength: 32
                    type: string
                  stoppedFor:
                    description: stoppedFor identifies the hold on the data for which
                      Hearth has stopped every pod and locked them out.
                    maxLength: 64
                    type: string
                type: object
              upToDateReplicas:
                description: upToDateReplicas is the number of pods that run the current
                  pod template.
                format: int32
                maximum: 2147483647
                minimum: -2147483648
                type: integer
              version:
                description: version is the oldest Kubernetes version that a ready
                  replica runs, or last ran.
                maxLength: 65
                type: string
              versions:
                description: versions counts the ready replicas of each Kubernetes
                  version, the oldest first.
                items:
                  description: VersionStatus counts the replicas of one version.
                  properties:
                    replicas:
                      description: replicas is the number of ready replicas that run
                        it.
                      format: int32
                      maximum: 2147483647
                      minimum: -2147483648
                      type: integer
                    version:
                      description: version is a Kubernetes version.
                      maxLength: 65
                      type: string
                  required:
                  - version
                  type: object
                maxItems: 64
                type: array
                x-kubernetes-list-type: atomic
              workers:
                description: workers is what Hearth knows of the tenant's nodes.
                properties:
                  oldCA:
                    description: oldCA is there from a CA rotation's AwaitingDrop
                      on, until it is complete and no such node is left.
                    properties:
                      count:
                        description: count is the number of such nodes.
                        format: int32
                        maximum: 2147483647
                        minimum: -2147483648
                        type: integer
                      joinedBy:
                        description: joinedBy is when Hearth saw the rotation await
                          the drop. A Node that was created later has the new CA.
                        format: date-time
                        type: string
                      names:
                        description: names are the first 20 of them.
                        items:
                          maxLength: 253
                          type: string
                        maxItems: 20
                        type: array
                        x-kubernetes-list-type: atomic
                      rotationID:
                        description: rotationID is the id of that rotation.
                        maxLength: 63
                        type: string
                    required:
                    - count
                    - joinedBy
                    type: object
                  reachedFrom:
                    description: reachedFrom names the replicas that reached a kubelet
                      in the latest check of WorkersConnected.
                    items:
                      maxLength: 253
                      type: string
                    maxItems: 64
                    type: array
                    x-kubernetes-list-type: atomic
                type: object
            type: object
        required:
        - spec
        type: object
        x-kubernetes-validations:
        - message: 'the name also names a Service: use at most 63 lower-case letters,
            digits and hyphens, starting with a letter'
          rule: self.metadata.name.matches('^[a-z]([-a-z0-9]{0,61}[a-z0-9])?$')
        - fieldPath: .spec.dataStoreRef
          message: cannot change, because the tenant's data lives there; to move the
            data, also set spec.move.from to the DataStore that has it now
          rule: 'self.spec.dataStoreRef.name == oldSelf.spec.dataStoreRef.name ||
            self.spec.dataStoreRef.name == (oldSelf.?status.?storage.?dataStore.hasValue()
            ? oldSelf.status.storage.dataStore : oldSelf.spec.dataStoreRef.name) ||
            has(self.spec.move) && self.spec.move.from == (oldSelf.?status.?storage.?dataStore.hasValue()
            ? oldSelf.status.storage.dataStore : oldSelf.spec.dataStoreRef.name)'
        - fieldPath: .spec.dataStoreRef
          message: cannot change to default while spec.move stays as it is, because
            leaving the line out does that too; to move there, first remove spec.move
          rule: 'self.spec.dataStoreRef.name != ''default'' || oldSelf.spec.dataStoreRef.name
            == ''default'' || (oldSelf.?status.?storage.?dataStore.hasValue() ? oldSelf.status.storage.dataStore
            : oldSelf.spec.dataStoreRef.name) == ''default'' || !has(oldSelf.spec.move)
            || !has(self.spec.move) || self.spec.move.from != oldSelf.spec.move.from'
    served: true
    storage: true
    subresources:
      scale:
        labelSelectorPath: .status.selector
        specReplicasPath: .spec.replicas
        statusReplicasPath: .status.replicas
      status: {}
