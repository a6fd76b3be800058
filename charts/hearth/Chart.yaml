apiVersion: v2
name: hearth
description: Runs Kubernetes control planes as pods, with a status that can be trusted
type: application
version: 0.2.0
appVersion: 0.2.0
kubeVersion: ">=1.31.0-0"
keywords: [control-plane, multi-tenancy, cluster-api]
