---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.23.0
  name: tenantbackups.hearth.dev
spec:
  group: hearth.dev
  names:
    categories:
    - hearth
    kind: TenantBackup
    listKind: TenantBackupList
    plural: tenantbackups
    singular: tenantbackup
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.tenantControlPlaneRef.name
      name: Tenant
      type: string
    - jsonPath: .status.conditions[?(@.type=='Ready')].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=='Ready')].reason
      name: Reason
      type: string
    - jsonPath: .status.archive.takenAt
      name: Taken
      type: string
    - jsonPath: .status.archive.version
      name: Version
      type: string
    - jsonPath: .status.archive.sizeBytes
      name: Bytes
      type: integer
    - jsonPath: .status.conditions[?(@.type=='Ready')].message
      name: Message
      priority: 1
      type: string
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          TenantBackup is one archive of a tenant. Creating one takes a backup, unless the namespace has an archive of
          that name already. Its condition Ready is True once Hearth has read the archive back from the bucket.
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
            description: spec names the tenant.
            properties:
              deletionPolicy:
                default: Retain
                description: |-
                  deletionPolicy says what deleting this object does to the archive. With Retain it stays, and Hearth makes
                  the object again. Delete erases it, unless the whole namespace is being deleted.
                enum:
                - Delete
                - Retain
                type: string
              tenantControlPlaneRef:
                description: tenantControlPlaneRef names the tenant, in this namespace.
                  It cannot change.
                properties:
                  name:
                    description: name is the tenant's name.
                    maxLength: 63
                    pattern: ^[a-z]([-a-z0-9]*[a-z0-9])?$
                    type: string
                required:
                - name
                type: object
                x-kubernetes-validations:
                - message: cannot change
                  rule: self == oldSelf
            required:
            - tenantControlPlaneRef
            type: object
          status:
            default:
              observedGeneration: -1
            description: status is what Hearth has read back.
            properties:
              archive:
                description: archive describes what was read back last.
                properties:
                  adopted:
                    description: adopted is true if another namespace made the archive.
                    type: boolean
                  dataBytes:
                    description: dataBytes is their size with their values, before
                      compression.
                    format: int64
                    type: integer
                  etag:
                    description: etag is the bucket's tag for the bytes that were
                      read. If it changes, Hearth reads them again.
                    maxLength: 256
                    type: string
                  keyFingerprint:
                    description: keyFingerprint identifies the key that opened the
                      archive. If the BackupStore loses it, Hearth reads it again.
                    maxLength: 64
                    type: string
                  keys:
                    description: keys is the number of keys.
                    format: int64
                    type: integer
                  milliseconds:
                    description: milliseconds is how long the backup and its read-back
                      took. It is absent for an archive that was found.
                    format: int64
                    type: integer
                  revision:
                    description: revision is that of the DataStore at which all keys
                      were read.
                    format: int64
                    type: integer
                  sizeBytes:
                    description: sizeBytes is the archive's size in the bucket.
                    format: int64
                    type: integer
                  storageID:
                    description: storageID is the tenant's status.storage.id.
                    maxLength: 32
                    type: string
                  takenAt:
                    description: takenAt is the moment that a restore goes back to.
                    format: date-time
                    type: string
                  url:
                    description: url is where the archive is, as s3://bucket/key.
                    maxLength: 1200
                    type: string
                  version:
                    description: version is the Kubernetes version that last ran on
                      the data.
                    maxLength: 65
                    type: string
                required:
                - dataBytes
                - keyFingerprint
                - keys
                - revision
                - sizeBytes
                - storageID
                - takenAt
                - url
                type: object
              conditions:
                description: conditions holds Ready and, while a deletion is held
                  up, Deleting.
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
              state:
                description: state is Pending, Failing, Verified, Unreadable or Missing.
                  Hearth's controllers act on it.
                maxLength: 32
                type: string
            type: object
        required:
        - spec
        type: object
        x-kubernetes-validations:
        - message: 'the name also names the archive: use at most 200 characters'
          rule: size(self.metadata.name) <= 200
    selectableFields:
    - jsonPath: .spec.tenantControlPlaneRef.name
    served: true
    storage: true
    subresources:
      status: {}
