{{- if .Values.monitoring.dashboard.enabled -}}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "hearth.fullname" . }}-dashboard
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- merge (include "hearth.labels" . | fromYaml) (.Values.monitoring.dashboard.labels | default dict) | toYaml | nindent 4 }}
data:
  hearth.json: |
    {{- .Files.Get "files/dashboard.json" | nindent 4 }}
{{- end }}
