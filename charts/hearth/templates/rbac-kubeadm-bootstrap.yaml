{{- /* Cluster API's kubeadm bootstrap provider reads the control plane for every Machine, and has no role to aggregate into. */ -}}
{{- $name := printf "%s-kubeadm-bootstrap" (include "hearth.fullname" .) }}
{{- range $namespace := .Values.watchNamespaces | default (list "") | uniq | sortAlpha }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ ternary "ClusterRoleBinding" "RoleBinding" (empty $namespace) }}
metadata:
  name: {{ $name }}
  {{- with $namespace }}
  namespace: {{ quote . }}
  {{- end }}
  labels:
    {{- include "hearth.labels" $ | nindent 4 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: {{ $name }}
subjects:
  # Not of the kind ServiceAccount, whose namespace clusterctl would change to Hearth's.
  - apiGroup: rbac.authorization.k8s.io
    kind: User
    name: system:serviceaccount:capi-kubeadm-bootstrap-system:capi-kubeadm-bootstrap-manager
{{- end }}
