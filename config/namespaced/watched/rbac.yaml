# Generated from charts/hearth by make generate. DO NOT EDIT.
---
# Source: hearth/templates/rbac-tenants.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: hearth-tenants
  namespace: "tenants"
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
kind: RoleBinding
metadata:
  name: hearth-tenants
  namespace: "tenants"
  labels:
    app.kubernetes.io/instance: hearth
    app.kubernetes.io/name: hearth
    app.kubernetes.io/version: 0.2.0
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: hearth-tenants
subjects:
  - kind: ServiceAccount
    name: hearth
    namespace: "hearth-system"
---
# Source: hearth/templates/rbac-kubeadm-bootstrap.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: hearth-kubeadm-bootstrap
  namespace: "tenants"
  labels:
    app.kubernetes.io/instance: hearth
    app.kubernetes.io/name: hearth
    app.kubernetes.io/version: 0.2.0
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: hearth-kubeadm-bootstrap
subjects:
  # Not of the kind ServiceAccount, whose namespace clusterctl would change to Hearth's.
  - apiGroup: rbac.authorization.k8s.io
    kind: User
    name: system:serviceaccount:capi-kubeadm-bootstrap-system:capi-kubeadm-bootstrap-manager
