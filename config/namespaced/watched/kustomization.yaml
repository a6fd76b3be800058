# Hearth's rights in one watched namespace. Set "namespace" in an overlay to use it for another.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - rbac.yaml
