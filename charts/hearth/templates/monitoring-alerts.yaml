{{- if .Values.monitoring.alerts.enabled -}}
{{- /* Plain replacement leaves Prometheus's own templates alone. toJson keeps a large number from turning into 1e+06. */ -}}
{{- $rules := .Files.Get "files/alerts.yaml" -}}
{{- /* An upgrade with --reuse-values lacks the values that are newer than the release. */ -}}
{{- $newer := dict "controllersNotReadySeconds" 300 "workersDisconnectedSeconds" 600
  "backupNotCurrentSeconds" 3600 "backupStoreNotReadySeconds" 900 "restoreStuckSeconds" 1800 "moveStuckSeconds" 900
  "routeNotReadySeconds" 300
  "poolEmptySeconds" 600
  "memberUnhealthySeconds" 300 "tenantQuotaPercent" 80 -}}
{{- range $name, $value := mergeOverwrite $newer .Values.monitoring.alerts -}}
  {{- $rules = replace (printf "${%s}" $name) (ternary (toString $value) (toJson $value) (kindIs "string" $value)) $rules -}}
{{- end -}}
{{- /* The ServiceMonitor's target labels tell this release's operator from another's. */ -}}
{{- $rules = replace "${operator}" (ternary (printf "{namespace=%q}" .Release.Namespace) "" .Values.monitoring.serviceMonitor.enabled) $rules | fromYaml -}}
{{- with $rules.Error }}{{ fail (printf "files/alerts.yaml: %s" .) }}{{ end -}}
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: {{ include "hearth.fullname" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- merge (include "hearth.labels" . | fromYaml) (.Values.monitoring.labels | default dict) | toYaml | nindent 4 }}
spec:
  {{- toYaml $rules | nindent 2 }}
{{- end }}
