{{- /* Cluster API's manager knows only its own groups. Where it is absent, nothing picks this role up. */ -}}
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ include "hearth.fullname" . }}-cluster-api
  labels:
    {{- include "hearth.labels" . | nindent 4 }}
    cluster.x-k8s.io/aggregate-to-manager: "true"
rules:
  - apiGroups: [hearth.dev]
    resources: [tenantcontrolplanes]
    verbs: [create, delete, get, list, patch, update, watch]
  - apiGroups: [hearth.dev]
    resources: [tenantcontrolplanetemplates]
    verbs: [get, list, patch, update, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ include "hearth.fullname" . }}-kubeadm-bootstrap
  labels:
    {{- include "hearth.labels" . | nindent 4 }}
rules:
  - apiGroups: [hearth.dev]
    resources: [tenantcontrolplanes]
    verbs: [get]
