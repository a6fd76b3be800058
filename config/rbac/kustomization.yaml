apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
# role.yaml comes from the markers in the code. It reaches operator.yaml by way of the chart.
resources:
  - operator.yaml
  - people.yaml
  - cluster-api.yaml
