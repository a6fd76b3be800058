{{- if gt (int .Values.replicas) 1 }}
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: {{ include "hearth.fullname" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "hearth.labels" . | nindent 4 }}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "hearth.selectorLabels" . | nindent 6 }}
{{- end }}
