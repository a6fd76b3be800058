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
    app.kubernetes.io/version: 0.1.0
    cluster.x-k8s.io/aggregate-to-manager: "true"
rules:
  - apiGroups: [hearth.dev]
    resources: [tenantcontrolplanes]
    verbs: [create, delete, get, list, patch, update, watch]
  - apiGroups: [hearth.dev]
    resources: [tenantcontrolplanetemplates]
    verbs: [get, list, patch, update, watch]


