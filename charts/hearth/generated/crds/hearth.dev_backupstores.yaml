---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.23.0
  name: backupstores.hearth.dev
spec:
  group: hearth.dev
  names:
    categories:
    - hearth
    kind: BackupStore
    listKind: BackupStoreList
    plural: backupstores
    singular: backupstore
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.s3.bucket
      name: Bucket
      type: string
    - jsonPath: .status.conditions[?(@.type=='Ready')].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=='Ready')].reason
      name: Reason
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    - jsonPath: .status.conditions[?(@.type=='Ready')].message
      name: Message
      priority: 1
      type: string
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          BackupStore is an S3 bucket that holds tenants' archives, and the key that encrypts them.
          It lives in the operator's namespace; Hearth ignores BackupStores elsewhere.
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
            description: spec says where the bucket is and who may use it.
            properties:
              adopt:
                description: adopt lets a namespace read the archives of another,
                  usually one that is gone. It can never delete them.
                items:
                  description: Adoption gives one namespace the archives of another.
                  properties:
                    from:
                      description: from is the UID of the namespace that made the
                        archives, as status.unadopted shows it.
                      maxLength: 48
                      type: string
                      x-kubernetes-validations:
                      - message: must be a namespace's UID, as status.unadopted shows
                          it
                        rule: self.trim().matches('^(?i)[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$')
                    namespace:
                      description: namespace is the name of the namespace that gets
                        them.
                      maxLength: 63
                      type: string
                      x-kubernetes-validations:
                      - message: must be a namespace's name
                        rule: self.trim().matches('^(?i)[a-z0-9]([-a-z0-9]*[a-z0-9])?$')
                  required:
                  - from
                  - namespace
                  type: object
                maxItems: 4096
                type: array
                x-kubernetes-list-type: atomic
              allowedNamespaces:
                description: allowedNamespaces are the namespaces whose tenants may
                  use this BackupStore. "*" allows all.
                items:
                  maxLength: 63
                  type: string
                  x-kubernetes-validations:
                  - message: must be a namespace's name, or * alone for all namespaces
                    rule: self.trim().matches('^(?i)([*]|[a-z0-9]([-a-z0-9]*[a-z0-9])?)$')
                maxItems: 4096
                minItems: 1
                type: array
                x-kubernetes-list-type: atomic
              defaults:
                description: |-
                  defaults hold for tenants that set none of their own. Without them a tenant is backed up every six hours,
                  and 28 archives are kept.
                properties:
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
                type: object
              encryption:
                description: 'encryption names your key. Keep a copy outside the cluster:
                  without it no archive opens.'
                properties:
                  ageSecretName:
                    description: |-
                      ageSecretName names a Secret beside the BackupStore, whose identity.agekey is what age-keygen writes.
                      The first key in it encrypts. Keep older keys on further lines for as long as their archives.
                    maxLength: 253
                    type: string
                    x-kubernetes-validations:
                    - message: must be a Secret's name
                      rule: self.matches('^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$')
                required:
                - ageSecretName
                type: object
              s3:
                description: s3 is the bucket.
                properties:
                  bucket:
                    description: bucket is the bucket's name. Hearth does not create
                      it.
                    maxLength: 80
                    type: string
                    x-kubernetes-validations:
                    - message: must be a bucket's name alone, without s3:// or a path
                      rule: self.trim().matches('^[A-Za-z0-9][-A-Za-z0-9._]{1,61}[A-Za-z0-9]$')
                  credentialsSecretName:
                    description: |-
                      credentialsSecretName names a Secret beside the BackupStore, with AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.
                      Add ca.crt if a private CA signed the server's certificate.
                    maxLength: 253
                    type: string
                    x-kubernetes-validations:
                    - message: must be a Secret's name
                      rule: self.matches('^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$')
                  endpoint:
                    description: endpoint is the server, such as https://s3.eu-west-1.amazonaws.com.
                      It may start with http://.
                    maxLength: 280
                    type: string
                    x-kubernetes-validations:
                    - message: must be a server without a path or a bucket, such as
                        https://s3.example.com
                      rule: self.trim().matches('^(?i)(https?://)?([a-z0-9]([-a-z0-9.]*[a-z0-9])?|[[][0-9a-f:.]+[]])(:[0-9]{1,5})?/?$')
                  prefix:
                    description: prefix is the folder in the bucket that Hearth keeps
                      to, such as backups/hearth.
                    maxLength: 256
                    type: string
                    x-kubernetes-validations:
                    - message: must be folders of letters, digits, hyphens, underscores,
                        equals signs and dots, none of which starts with a dot
                      rule: self.trim().matches('^/*([-A-Za-z0-9_=][-A-Za-z0-9_=.]*(/+|$))*$')
                  region:
                    description: region is the bucket's region. Without it Hearth
                      asks the server.
                    maxLength: 64
                    type: string
                    x-kubernetes-validations:
                    - message: must be a region's name, such as eu-west-1
                      rule: self.trim().matches('^[-A-Za-z0-9_]*$')
                  workloadIdentity:
                    description: workloadIdentity takes the credentials that AWS gives
                      to the operator's pod or node.
                    type: boolean
                required:
                - bucket
                - endpoint
                type: object
                x-kubernetes-validations:
                - message: set either credentialsSecretName, or workloadIdentity to
                    true
                  rule: has(self.credentialsSecretName) != self.?workloadIdentity.orValue(false)
            required:
            - allowedNamespaces
            - encryption
            - s3
            type: object
          status:
            default:
              observedGeneration: -1
            description: status is the outcome of the latest probe and listing.
            properties:
              conditions:
                description: conditions holds Ready.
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
              observedGeneration:
                description: observedGeneration is the generation that Ready speaks
                  of. It is -1 until Hearth has seen the object.
                format: int64
                type: integer
              unadopted:
                description: |-
                  unadopted are the namespaces that have archives in the bucket, are not in this cluster, and are in no entry
                  of spec.adopt. It shows the 1,000 with the latest archives.
                items:
                  description: UnadoptedNamespace is a namespace whose archives no
                    namespace of this cluster can see.
                  properties:
                    archives:
                      description: archives is the number of its archives.
                      format: int32
                      maximum: 2147483647
                      minimum: -2147483648
                      type: integer
                    latest:
                      description: latest is when the latest of them was uploaded.
                      format: date-time
                      type: string
                    name:
                      description: name is the name that the namespace had.
                      maxLength: 63
                      type: string
                    uid:
                      description: uid is what spec.adopt takes as from.
                      maxLength: 48
                      type: string
                  required:
                  - archives
                  - latest
                  - name
                  - uid
                  type: object
                maxItems: 1000
                type: array
                x-kubernetes-list-type: atomic
            type: object
        required:
        - spec
        type: object
        x-kubernetes-validations:
        - message: use at most 63 lower-case letters, digits and hyphens, starting
            with a letter
          rule: self.metadata.name.matches('^[a-z]([-a-z0-9]{0,61}[a-z0-9])?$')
    served: true
    storage: true
    subresources:
      status: {}
