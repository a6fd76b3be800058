apiVersion: v1
kind: Service
metadata:
  name: {{ include "hearth.fullname" . }}-metrics
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "hearth.labels" . | nindent 4 }}
spec:
  selector:
    {{- include "hearth.selectorLabels" . | nindent 4 }}
  ports:
    - name: metrics
      port: {{ include "hearth.metricsPort" . }}
      targetPort: metrics
      appProtocol: {{ ternary "https" "http" .Values.metrics.secure }}
