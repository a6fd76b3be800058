---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.23.0
  name: tenantclaims.hearth.dev
spec:
  group: hearth.dev
  names:
    categories:
    - hearth
    kind: TenantClaim
    listKind: TenantClaimList
    plural: tenantclaims
    singular: tenantclaim
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.poolRef.name
      name: Pool
      type: string
    - jsonPath: .status.tenant
      name: Tenant
      type: string
    - jsonPath: .status.conditions[?(@.type=='Ready')].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=='Ready')].reason
      name: Reason
      type: string
    - jsonPath: .status.expiresAt
      name: Expires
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
          TenantClaim takes one tenant out of a TenantPool, for good. Once its condition AdminKubeconfigReady is True, the
          kubeconfig in the Secret <name>-admin-kubeconfig works on the first request. Deleting it deletes the tenant.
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
            description: spec names the pool.
            properties:
              lifetime:
                description: |-
                  lifetime is how long after it was claimed the tenant is deleted, from 1s to 8760h. You can change it until then.
                  Without it, the tenant lasts as long as the claim.
                maxLength: 32
                type: string
                x-kubernetes-validations:
                - message: must be from 1s to 8760h, in hours, minutes or seconds,
                    such as 2h or 1h30m
                  rule: self.matches('^([0-9]{1,6}[hms]){1,3}$') && duration(self)
                    >= duration('1s') && duration(self) <= duration('8760h')
              poolRef:
                description: poolRef names the TenantPool, in this namespace. It cannot
                  change.
                properties:
                  name:
                    description: name is the pool's name.
                    maxLength: 52
                    type: string
                    x-kubernetes-validations:
                    - message: 'must be a TenantPool''s name: lower-case letters,
                        digits and hyphens, starting with a letter'
                      rule: self.matches('^[a-z]([-a-z0-9]*[a-z0-9])?$')
                required:
                - name
                type: object
                x-kubernetes-validations:
                - message: 'cannot change: create another TenantClaim'
                  rule: self == oldSelf
            required:
            - poolRef
            type: object
          status:
            default:
              observedGeneration: -1
            description: status names the tenant, and says whether its kubeconfig
              is proven.
            properties:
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
              conditions:
                description: conditions holds AdminKubeconfigReady, and Ready, which
                  repeats it for GitOps tools.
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
              expiresAt:
                description: expiresAt is when the lifetime ends.
                format: date-time
                type: string
              observedGeneration:
                description: observedGeneration is the generation that Ready speaks
                  of. It is -1 until Hearth has seen the object.
                format: int64
                type: integer
              phase:
                description: phase is Waiting, Blocked, Bound, Expired or Lost.
                maxLength: 32
                type: string
              tenant:
                description: tenant names the TenantControlPlane that the claim has,
                  or has had.
                maxLength: 63
                type: string
            type: object
        required:
        - spec
        type: object
        x-kubernetes-validations:
        - message: 'the name is also a label''s value: use at most 63 characters'
          rule: size(self.metadata.name) <= 63
    served: true
    storage: true
    subresources:
      status: {}
