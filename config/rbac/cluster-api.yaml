# Generated from charts/hearth by make generate. DO NOT EDIT.
---
# Source: hearth/templates/rbac-cluster-api.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: hearth-cluster-api
  labels:
    app.kubernetes.io/instance: hearth
    app.kubernetes.io/name: hearth
    app.kubernetes.io/version: 0.2.0
    cluster.x-k8s.io/aggregate-to-manager: "true"
rules:
  - apiGroups: [hearth.dev]
    resources: [tenantcontrolplanes]
    verbs: [create, delete, get, list, patch, update, watch]
  - apiGroups: [hearth.dev]
    resources: [tenantcontrolplanetemplates]
    verbs: [get, list, patch, update, watch]
---
# Source: hearth/templates/rbac-cluster-api.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: hearth-kubeadm-bootstrap
  labels:
    app.kubernetes.io/instance: hearth
    app.kubernetes.io/name: hearth
    app.kubernetes.io/version: 0.2.0
rules:
  - apiGroups: [hearth.dev]
    resources: [tenantcontrolplanes]
    verbs: [get]
---
# Source: hearth/templates/rbac-kubeadm-bootstrap.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: hearth-kubeadm-bootstrap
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
