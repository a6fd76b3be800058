apiVersion: v1
kind: Namespace
metadata:
  name: hearth-system
  labels:
    pod-security.kubernetes.io/enforce: restricted
