{{- /* Only with gateway.gateways: routes in the watched namespaces, and the Gateways in theirs. */ -}}
{{- $gatewayNamespaces := list }}
{{- range (.Values.gateway).gateways }}{{ $gatewayNamespaces = append $gatewayNamespaces (splitList "/" . | first) }}{{ end }}
{{- if $gatewayNamespaces }}
{{- $grants := dict
  "routes" (dict "resource" "tlsroutes" "verbs" (list "get" "list" "watch" "create" "patch" "delete")
    "namespaces" (.Values.watchNamespaces | default (list "")))
  "gateways" (dict "resource" "gateways" "verbs" (list "list" "watch") "namespaces" $gatewayNamespaces) }}
{{- range $suffix, $grant := $grants }}
{{- $name := printf "%s-%s" (include "hearth.fullname" $) $suffix }}
{{- range $namespace := $grant.namespaces | uniq | sortAlpha }}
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
  - apiGroups: [gateway.networking.k8s.io]
    resources: [{{ $grant.resource }}]
    verbs: {{ toJson $grant.verbs }}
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
{{- end }}
{{- end }}
