{{/* The prefix of every name. It leaves room for "-metrics" in a Service's 63 characters. */}}
{{- define "hearth.fullname" -}}
{{- $name := .Release.Name | replace "." "-" -}}
{{- ternary $name (printf "%s-hearth" $name) (contains "hearth" $name) | trunc 55 | trimSuffix "-" -}}
{{- end -}}

{{- define "hearth.selectorLabels" -}}
app.kubernetes.io/name: hearth
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end -}}

{{- define "hearth.labels" -}}
{{- $own := include "hearth.selectorLabels" . | fromYaml -}}
{{- $_ := set $own "app.kubernetes.io/version" .Chart.AppVersion -}}
{{- merge $own (.Values.commonLabels | default dict) | toYaml -}}
{{- end -}}

{{- define "hearth.image" -}}
{{- with .Values.image -}}
{{- if .digest }}{{ .repository }}@{{ .digest }}{{ else }}{{ .repository }}:{{ .tag | default $.Chart.AppVersion }}{{ end -}}
{{- end -}}
{{- end -}}

{{- define "hearth.metricsPort" -}}
{{- ternary 8443 8080 .Values.metrics.secure -}}
{{- end -}}

{{/* The rules of one role that controller-gen made from the operator's markers. Takes (list $ name). */}}
{{- define "hearth.rules" -}}
{{- $name := last . -}}
{{- $rules := list -}}
{{- range (first .).Files.Get "generated/role.yaml" | splitList "---\n" -}}
{{- $role := fromYaml . -}}
{{- if eq (dig "metadata" "name" "" $role) $name }}{{ $rules = $role.rules }}{{ end -}}
{{- end -}}
{{- if not $rules }}{{ fail (printf "generated/role.yaml has no role %s" $name) }}{{ end -}}
{{- toYaml $rules -}}
{{- end -}}

{{- define "hearth.subjects" -}}
- kind: ServiceAccount
  name: {{ include "hearth.fullname" . }}
  namespace: {{ .Release.Namespace | quote }}
{{- end -}}
