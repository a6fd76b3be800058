apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ include "hearth.fullname" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "hearth.labels" . | nindent 4 }}
  {{- with (.Values.serviceAccount).annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
