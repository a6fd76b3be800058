{{- /* Each kind gives a different power, so each has its own editor, and none is aggregated into edit. */ -}}
{{- $plurals := list }}
{{- range $path, $_ := .Files.Glob "generated/crds/*.yaml" }}
{{- $crd := ($.Files.Get $path | fromYaml).spec }}
{{- $plurals = append $plurals $crd.names.plural }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ include "hearth.fullname" $ }}-{{ $crd.names.singular }}-editor
  labels:
    {{- include "hearth.labels" $ | nindent 4 }}
rules:
  - apiGroups: [hearth.dev]
    resources: [{{ $crd.names.plural }}]
    verbs: [create, delete, get, list, patch, update, watch]
  {{- if dig "subresources" "scale" nil (first $crd.versions) }}
  - apiGroups: [hearth.dev]
    resources: [{{ $crd.names.plural }}/scale]
    verbs: [get, patch, update]
  {{- end }}
{{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ include "hearth.fullname" . }}-viewer
  labels:
    {{- include "hearth.labels" . | nindent 4 }}
    rbac.authorization.k8s.io/aggregate-to-view: "true"
rules:
  - apiGroups: [hearth.dev]
    resources: [{{ join ", " $plurals }}]
    verbs: [get, list, watch]
