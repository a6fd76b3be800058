# Hearth for the whole cluster: the same objects as the chart with its default values.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: hearth-system
resources:
  - namespace.yaml
  - ../crd
  - ../rbac
  - ../manager
