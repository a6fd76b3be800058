{{- /* Helm never upgrades what lies in crds/, so these are templates. Deleting one would delete every tenant. */ -}}
{{- if .Values.crds.enabled }}
{{- range $path, $_ := .Files.Glob "generated/crds/*.yaml" }}
{{- $crd := $.Files.Get $path | fromYaml }}
{{- $extra := dict "annotations" (dict "helm.sh/resource-policy" "keep") "labels" (include "hearth.labels" $ | fromYaml) }}
{{- $_ := merge $crd.metadata $extra }}
---
{{ toYaml $crd }}
{{- end }}
{{- end }}
