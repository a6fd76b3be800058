{{- $name := printf "%s-tenants" (include "hearth.fullname" .) }}
{{- /* One pass for each watched namespace, or a single one, with no namespace, for the whole cluster. */}}
{{- range $namespace := .Values.watchNamespaces | default (list "") | uniq | sortAlpha }}
{{- $kind := ternary "ClusterRole" "Role" (empty $namespace) }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}
metadata:
  name: {{ $name }}
  {{- with $namespace }}
  namespace: {{ quote . }}
  {{- end }}
  labels:
    {{- include "hearth.labels" $ | nindent 4 }}
rules:
  {{- include "hearth.rules" (list $ "hearth-tenants") | nindent 2 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}Binding
metadata:
  name: {{ $name }}
  {{- with $namespace }}
  namespace: {{ quote . }}
  {{- end }}
  labels:
    {{- include "hearth.labels" $ | nindent 4 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: {{ $kind }}
  name: {{ $name }}
subjects:
  {{- include "hearth.subjects" $ | nindent 2 }}
{{- end }}
