# Generated from charts/hearth by make generate. DO NOT EDIT.
---
# Source: hearth/templates/rbac-people.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: hearth-backupstore-editor
  labels:
    app.kubernetes.io/instance: hearth
    app.kubernetes.io/name: hearth
    app.kubernetes.io/version: 0.2.0
rules:
  - apiGroups: [hearth.dev]
    resources: [backupstores]
    verbs: [create, delete, get, list, patch, update, watch]
---
# Source: hearth/templates/rbac-people.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: hearth-datastore-editor
  labels:
    app.kubernetes.io/instance: hearth
    app.kubernetes.io/name: hearth
    app.kubernetes.io/version: 0.2.0
rules:
  - apiGroups: [hearth.dev]
    resources: [datastores]
    verbs: [create, delete, get, list, patch, update, watch]
---
# Source: hearth/templates/rbac-people.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: hearth-kubeconfig-editor
  labels:
    app.kubernetes.io/instance: hearth
    app.kubernetes.io/name: hearth
    app.kubernetes.io/version: 0.2.0
rules:
  - apiGroups: [hearth.dev]
    resources: [kubeconfigs]
    verbs: [create, delete, get, list, patch, update, watch]
---
# Source: hearth/templates/rbac-people.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: hearth-tenantbackup-editor
  labels:
    app.kubernetes.io/instance: hearth
    app.kubernetes.io/name: hearth
    app.kubernetes.io/version: 0.2.0
rules:
  - apiGroups: [hearth.dev]
    resources: [tenantbackups]
    verbs: [create, delete, get, list, patch, update, watch]
---
# Source: hearth/templates/rbac-people.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: hearth-tenantclaim-editor
  labels:
    app.kubernetes.io/instance: hearth
    app.kubernetes.io/name: hearth
    app.kubernetes.io/version: 0.2.0
rules:
  - apiGroups: [hearth.dev]
    resources: [tenantclaims]
    verbs: [create, delete, get, list, patch, update, watch]
---
# Source: hearth/templates/rbac-people.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: hearth-tenantcontrolplane-editor
  labels:
    app.kubernetes.io/instance: hearth
    app.kubernetes.io/name: hearth
    app.kubernetes.io/version: 0.2.0
rules:
  - apiGroups: [hearth.dev]
    resources: [tenantcontrolplanes]
    verbs: [create, delete, get, list, patch, update, watch]
  - apiGroups: [hearth.dev]
    resources: [tenantcontrolplanes/scale]
    verbs: [get, patch, update]
---
# Source: hearth/templates/rbac-people.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: hearth-tenantcontrolplanetemplate-editor
  labels:
    app.kubernetes.io/instance: hearth
    app.kubernetes.io/name: hearth
    app.kubernetes.io/version: 0.2.0
rules:
  - apiGroups: [hearth.dev]
    resources: [tenantcontrolplanetemplates]
    verbs: [create, delete, get, list, patch, update, watch]
---
# Source: hearth/templates/rbac-people.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: hearth-tenantpool-editor
  labels:
    app.kubernetes.io/instance: hearth
    app.kubernetes.io/name: hearth
    app.kubernetes.io/version: 0.2.0
rules:
  - apiGroups: [hearth.dev]
    resources: [tenantpools]
    verbs: [create, delete, get, list, patch, update, watch]
  - apiGroups: [hearth.dev]
    resources: [tenantpools/scale]
    verbs: [get, patch, update]
---
# Source: hearth/templates/rbac-people.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: hearth-tenantrestore-editor
  labels:
    app.kubernetes.io/instance: hearth
    app.kubernetes.io/name: hearth
    app.kubernetes.io/version: 0.2.0
rules:
  - apiGroups: [hearth.dev]
    resources: [tenantrestores]
    verbs: [create, delete, get, list, patch, update, watch]
---
# Source: hearth/templates/rbac-people.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: hearth-viewer
  labels:
    app.kubernetes.io/instance: hearth
    app.kubernetes.io/name: hearth
    app.kubernetes.io/version: 0.2.0
    rbac.authorization.k8s.io/aggregate-to-view: "true"
rules:
  - apiGroups: [hearth.dev]
    resources: [backupstores, datastores, kubeconfigs, tenantbackups, tenantclaims, tenantcontrolplanes, tenantcontrolplanetemplates, tenantpools, tenantrestores]
    verbs: [get, list, watch]
