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

{{- define "hearth.spoolGiB" -}}
{{- .Values.backupSpoolGiB | default 4 -}}
{{- end -}}

{{/* The spec of the default BackupStore as JSON, or nothing. Naming a bucket asks for one. */}}
{{- define "hearth.defaultBackupStore" -}}
{{- $store := .Values.defaultBackupStore | default dict -}}
{{- $s3 := dict -}}
{{- range $field, $value := $store.s3 }}{{ if $value }}{{ $_ := set $s3 $field $value }}{{ end }}{{ end -}}
{{- if or $s3 ($store.encryption).ageSecretName -}}
  {{- $_ := required "defaultBackupStore needs s3.endpoint" $s3.endpoint -}}
  {{- $_ = required "defaultBackupStore needs s3.bucket" $s3.bucket -}}
  {{- $_ = required "defaultBackupStore needs encryption.ageSecretName" ($store.encryption).ageSecretName -}}
  {{- if eq (empty $s3.credentialsSecretName) (empty $s3.workloadIdentity) -}}
    {{- fail "defaultBackupStore needs either s3.credentialsSecretName or s3.workloadIdentity" -}}
  {{- end -}}
  {{- $spec := dict "s3" $s3 "allowedNamespaces" ($store.allowedNamespaces | default (list "*")) -}}
  {{- merge $spec (pick $store "encryption" "defaults" "adopt") | toJson -}}
{{- end -}}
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
