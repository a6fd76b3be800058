# Hearth for the one namespace "tenants", with no ClusterRoleBinding. For other namespaces, write
# an overlay like this one, with a copy of watched/ for each.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - operator
  - watched
patches:
  - target: {kind: Deployment, name: hearth}
    patch: |
      - op: add
        path: /spec/template/spec/containers/0/args/-
        value: --namespace=tenants
