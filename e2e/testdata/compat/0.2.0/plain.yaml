# Recorded by make compat-fixtures. Its keys were made for this file, and guard nothing.
dataStoreUID: 21efd301-c820-4340-933c-66d979906ff7
deployment:
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      hearth.dev/applied: 020c6c93211d18c69e651f7f
    creationTimestamp: "2026-12-29T14:22:33Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: hearth
      hearth.dev/tenant: plain
    managedFields:
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:hearth.dev/applied: {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
            f:hearth.dev/tenant: {}
          f:ownerReferences:
            k:{"uid":"7039c715-b989-41e7-a6b6-aa68f91d490a"}: {}
        f:spec:
          f:progressDeadlineSeconds: {}
          f:replicas: {}
          f:revisionHistoryLimit: {}
          f:selector: {}
          f:strategy:
            f:rollingUpdate:
              f:maxSurge: {}
              f:maxUnavailable: {}
            f:type: {}
          f:template:
            f:metadata:
              f:annotations:
                f:hearth.dev/certificates-checksum: {}
                f:hearth.dev/config-checksum: {}
                f:hearth.dev/version: {}
                f:kubectl.kubernetes.io/default-container: {}
              f:labels:
                f:app.kubernetes.io/component: {}
                f:app.kubernetes.io/managed-by: {}
                f:hearth.dev/tenant: {}
            f:spec:
              f:automountServiceAccountToken: {}
              f:containers:
                k:{"name":"kube-apiserver"}:
                  .: {}
                  f:args: {}
                  f:command: {}
                  f:env:
                    k:{"name":"POD_IP"}:
                      .: {}
                      f:name: {}
                      f:valueFrom:
                        f:fieldRef: {}
                  f:image: {}
                  f:imagePullPolicy: {}
                  f:livenessProbe:
                    f:failureThreshold: {}
                    f:httpGet:
                      f:path: {}
                      f:port: {}
                      f:scheme: {}
                    f:initialDelaySeconds: {}
                    f:periodSeconds: {}
                    f:timeoutSeconds: {}
                  f:name: {}
                  f:ports:
                    k:{"containerPort":6443,"protocol":"TCP"}:
                      .: {}
                      f:containerPort: {}
                      f:name: {}
                      f:protocol: {}
                  f:readinessProbe:
                    f:failureThreshold: {}
                    f:httpGet:
                      f:path: {}
                      f:port: {}
                      f:scheme: {}
                    f:periodSeconds: {}
                    f:timeoutSeconds: {}
                  f:resources:
                    f:requests:
                      f:cpu: {}
                      f:memory: {}
                  f:securityContext:
                    f:allowPrivilegeEscalation: {}
                    f:capabilities:
                      f:add: {}
                      f:drop: {}
                    f:readOnlyRootFilesystem: {}
                  f:terminationMessagePolicy: {}
                  f:volumeMounts:
                    k:{"mountPath":"/etc/kubernetes/config"}:
                      .: {}
                      f:mountPath: {}
                      f:name: {}
                      f:readOnly: {}
                    k:{"mountPath":"/etc/kubernetes/pki"}:
                      .: {}
                      f:mountPath: {}
                      f:name: {}
                      f:readOnly: {}
                k:{"name":"kube-controller-manager"}:
                  .: {}
                  f:args: {}
                  f:command: {}
                  f:image: {}
                  f:imagePullPolicy: {}
                  f:livenessProbe:
                    f:failureThreshold: {}
                    f:httpGet:
                      f:path: {}
                      f:port: {}
                      f:scheme: {}
                    f:periodSeconds: {}
                    f:timeoutSeconds: {}
                  f:name: {}
                  f:ports:
                    k:{"containerPort":10257,"protocol":"TCP"}:
                      .: {}
                      f:containerPort: {}
                      f:name: {}
                      f:protocol: {}
                  f:resources:
                    f:requests:
                      f:cpu: {}
                      f:memory: {}
                  f:securityContext:
                    f:allowPrivilegeEscalation: {}
                    f:capabilities:
                      f:drop: {}
                    f:readOnlyRootFilesystem: {}
                  f:startupProbe:
                    f:failureThreshold: {}
                    f:httpGet:
                      f:path: {}
                      f:port: {}
                      f:scheme: {}
                    f:periodSeconds: {}
                    f:timeoutSeconds: {}
                  f:terminationMessagePolicy: {}
                  f:volumeMounts:
                    k:{"mountPath":"/etc/kubernetes/pki"}:
                      .: {}
                      f:mountPath: {}
                      f:name: {}
                      f:readOnly: {}
                k:{"name":"kube-scheduler"}:
                  .: {}
                  f:args: {}
                  f:command: {}
                  f:image: {}
                  f:imagePullPolicy: {}
                  f:livenessProbe:
                    f:failureThreshold: {}
                    f:httpGet:
                      f:path: {}
                      f:port: {}
                      f:scheme: {}
                    f:periodSeconds: {}
                    f:timeoutSeconds: {}
                  f:name: {}
                  f:ports:
                    k:{"containerPort":10259,"protocol":"TCP"}:
                      .: {}
                      f:containerPort: {}
                      f:name: {}
                      f:protocol: {}
                  f:resources:
                    f:requests:
                      f:cpu: {}
                      f:memory: {}
                  f:securityContext:
                    f:allowPrivilegeEscalation: {}
                    f:capabilities:
                      f:drop: {}
                    f:readOnlyRootFilesystem: {}
                  f:startupProbe:
                    f:failureThreshold: {}
                    f:httpGet:
                      f:path: {}
                      f:port: {}
                      f:scheme: {}
                    f:periodSeconds: {}
                    f:timeoutSeconds: {}
                  f:terminationMessagePolicy: {}
                  f:volumeMounts:
                    k:{"mountPath":"/etc/kubernetes/pki"}:
                      .: {}
                      f:mountPath: {}
                      f:name: {}
                      f:readOnly: {}
              f:enableServiceLinks: {}
              f:securityContext:
                f:fsGroup: {}
                f:runAsGroup: {}
                f:runAsNonRoot: {}
                f:runAsUser: {}
                f:seccompProfile:
                  f:type: {}
              f:topologySpreadConstraints:
                k:{"topologyKey":"kubernetes.io/hostname","whenUnsatisfiable":"ScheduleAnyway"}:
                  .: {}
                  f:labelSelector: {}
                  f:matchLabelKeys: {}
                  f:maxSkew: {}
                  f:topologyKey: {}
                  f:whenUnsatisfiable: {}
                k:{"topologyKey":"topology.kubernetes.io/zone","whenUnsatisfiable":"ScheduleAnyway"}:
                  .: {}
                  f:labelSelector: {}
                  f:matchLabelKeys: {}
                  f:maxSkew: {}
                  f:topologyKey: {}
                  f:whenUnsatisfiable: {}
              f:volumes:
                k:{"name":"config"}:
                  .: {}
                  f:name: {}
                  f:secret:
                    f:defaultMode: {}
                    f:secretName: {}
                k:{"name":"kube-apiserver"}:
                  .: {}
                  f:name: {}
                  f:projected:
                    f:defaultMode: {}
                    f:sources: {}
                k:{"name":"kube-controller-manager"}:
                  .: {}
                  f:name: {}
                  f:projected:
                    f:defaultMode: {}
                    f:sources: {}
                k:{"name":"kube-scheduler"}:
                  .: {}
                  f:name: {}
                  f:projected:
                    f:defaultMode: {}
                    f:sources: {}
      manager: hearth
      operation: Apply
      time: "2026-12-29T14:22:33Z"
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:deployment.kubernetes.io/revision: {}
        f:status:
          f:conditions:
            .: {}
            k:{"type":"Available"}:
              .: {}
              f:lastTransitionTime: {}
              f:lastUpdateTime: {}
              f:message: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Progressing"}:
              .: {}
              f:lastTransitionTime: {}
              f:lastUpdateTime: {}
              f:message: {}
              f:reason: {}
              f:status: {}
              f:type: {}
          f:observedGeneration: {}
          f:replicas: {}
          f:terminatingReplicas: {}
          f:unavailableReplicas: {}
          f:updatedReplicas: {}
      manager: kube-controller-manager
      operation: Update
      subresource: status
      time: "2026-12-29T14:22:34Z"
    name: plain
    namespace: test-7nh69m
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: plain
      uid: 7039c715-b989-41e7-a6b6-aa68f91d490a
    resourceVersion: "327"
    uid: 4a22252b-d45a-427b-a73c-f6d8ca25d047
  spec:
    progressDeadlineSeconds: 300
    replicas: 2
    revisionHistoryLimit: 2
    selector:
      matchLabels:
        app.kubernetes.io/component: control-plane
        app.kubernetes.io/managed-by: hearth
        hearth.dev/tenant: plain
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
    template:
      metadata:
        annotations:
          hearth.dev/certificates-checksum: 893b3511521d2c9a1423b867f3800803
          hearth.dev/config-checksum: db2a3c56f0a7f6eb7aa0f0d537e33068
          hearth.dev/version: v1.34.3
          kubectl.kubernetes.io/default-container: kube-apiserver
        labels:
          app.kubernetes.io/component: control-plane
          app.kubernetes.io/managed-by: hearth
          hearth.dev/tenant: plain
      spec:
        automountServiceAccountToken: false
        containers:
        - args:
          - --advertise-address=$(POD_IP)
          - --secure-port=6443
          - --endpoint-reconciler-type=none
          - --service-cluster-ip-range=10.96.0.0/16
          - --allow-privileged=true
          - --profiling=false
          - --authorization-config=/etc/kubernetes/config/authorization.yaml
          - --enable-admission-plugins=NodeRestriction
          - --enable-bootstrap-token-auth=true
          - --shutdown-delay-duration=5s
          - --shutdown-send-retry-after=true
          - --shutdown-watch-termination-grace-period=2s
          - --client-ca-file=/etc/kubernetes/pki/ca.crt
          - --tls-cert-file=/etc/kubernetes/pki/apiserver.crt
          - --tls-private-key-file=/etc/kubernetes/pki/apiserver.key
          - --kubelet-client-certificate=/etc/kubernetes/pki/apiserver-kubelet-client.crt
          - --kubelet-client-key=/etc/kubernetes/pki/apiserver-kubelet-client.key
          - --kubelet-preferred-address-types=InternalIP,ExternalIP,Hostname
          - --service-account-issuer=https://kubernetes.default.svc.cluster.local
          - --service-account-jwks-uri=https://kubernetes.default.svc.cluster.local/openid/v1/jwks
          - --service-account-key-file=/etc/kubernetes/pki/sa.pub
          - --service-account-signing-key-file=/etc/kubernetes/pki/sa.key
          - --proxy-client-cert-file=/etc/kubernetes/pki/front-proxy-client.crt
          - --proxy-client-key-file=/etc/kubernetes/pki/front-proxy-client.key
          - --requestheader-client-ca-file=/etc/kubernetes/pki/front-proxy-ca.crt
          - --requestheader-allowed-names=front-proxy-client
          - --requestheader-username-headers=X-Remote-User
          - --requestheader-group-headers=X-Remote-Group
          - --requestheader-extra-headers-prefix=X-Remote-Extra-
          - --etcd-servers=https://127.234.164.1:2379
          - --etcd-prefix=/tb520815b5b70df79d3651668540d21e
          - --etcd-cafile=/etc/kubernetes/pki/etcd-ca.crt
          - --etcd-certfile=/etc/kubernetes/pki/apiserver-etcd-client.crt
          - --etcd-keyfile=/etc/kubernetes/pki/apiserver-etcd-client.key
          - --etcd-compaction-interval=0
          - --encryption-provider-config=/etc/kubernetes/config/encryption.yaml
          command:
          - kube-apiserver
          env:
          - name: POD_IP
            valueFrom:
              fieldRef:
                apiVersion: v1
                fieldPath: status.podIP
          image: registry.k8s.io/kube-apiserver:v1.34.3
          imagePullPolicy: IfNotPresent
          livenessProbe:
            failureThreshold: 8
            httpGet:
              path: /livez?exclude=etcd
              port: 6443
              scheme: HTTPS
            initialDelaySeconds: 60
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 10
          name: kube-apiserver
          ports:
          - containerPort: 6443
            name: https
            protocol: TCP
          readinessProbe:
            failureThreshold: 5
            httpGet:
              path: /readyz
              port: 6443
              scheme: HTTPS
            periodSeconds: 1
            successThreshold: 1
            timeoutSeconds: 10
          resources:
            requests:
              cpu: 50m
              memory: 256Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              add:
              - NET_BIND_SERVICE
              drop:
              - ALL
            readOnlyRootFilesystem: true
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
          - mountPath: /etc/kubernetes/config
            name: config
            readOnly: true
          - mountPath: /etc/kubernetes/pki
            name: kube-apiserver
            readOnly: true
        - args:
          - --kubeconfig=/etc/kubernetes/pki/controller-manager.conf
          - --authentication-kubeconfig=/etc/kubernetes/pki/controller-manager.conf
          - --authorization-kubeconfig=/etc/kubernetes/pki/controller-manager.conf
          - --authentication-skip-lookup=true
          - --client-ca-file=/etc/kubernetes/pki/ca.crt
          - --requestheader-client-ca-file=/etc/kubernetes/pki/front-proxy-ca.crt
          - --requestheader-allowed-names=front-proxy-client
          - --tls-cert-file=/etc/kubernetes/pki/kube-controller-manager.crt
          - --tls-private-key-file=/etc/kubernetes/pki/kube-controller-manager.key
          - --leader-elect=true
          - --profiling=false
          - --cluster-name=plain
          - --controllers=*,bootstrapsigner,tokencleaner
          - --use-service-account-credentials=true
          - --root-ca-file=/etc/kubernetes/pki/ca.crt
          - --service-account-private-key-file=/etc/kubernetes/pki/sa.key
          - --cluster-signing-cert-file=/etc/kubernetes/pki/signing-ca.crt
          - --cluster-signing-key-file=/etc/kubernetes/pki/signing-ca.key
          - --allocate-node-cidrs=true
          - --cluster-cidr=10.244.0.0/16
          - --service-cluster-ip-range=10.96.0.0/16
          - --leader-elect-resource-name=kube-controller-manager-leader
          command:
          - kube-controller-manager
          image: registry.k8s.io/kube-controller-manager:v1.34.3
          imagePullPolicy: IfNotPresent
          livenessProbe:
            failureThreshold: 8
            httpGet:
              path: /healthz
              port: 10257
              scheme: HTTPS
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 10
          name: kube-controller-manager
          ports:
          - containerPort: 10257
            name: controllers
            protocol: TCP
          resources:
            requests:
              cpu: 20m
              memory: 64Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
              - ALL
            readOnlyRootFilesystem: true
          startupProbe:
            failureThreshold: 300
            httpGet:
              path: /healthz
              port: 10257
              scheme: HTTPS
            periodSeconds: 1
            successThreshold: 1
            timeoutSeconds: 10
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
          - mountPath: /etc/kubernetes/pki
            name: kube-controller-manager
            readOnly: true
        - args:
          - --kubeconfig=/etc/kubernetes/pki/scheduler.conf
          - --authentication-kubeconfig=/etc/kubernetes/pki/scheduler.conf
          - --authorization-kubeconfig=/etc/kubernetes/pki/scheduler.conf
          - --authentication-skip-lookup=true
          - --client-ca-file=/etc/kubernetes/pki/ca.crt
          - --requestheader-client-ca-file=/etc/kubernetes/pki/front-proxy-ca.crt
          - --requestheader-allowed-names=front-proxy-client
          - --tls-cert-file=/etc/kubernetes/pki/kube-scheduler.crt
          - --tls-private-key-file=/etc/kubernetes/pki/kube-scheduler.key
          - --leader-elect=true
          - --profiling=false
          command:
          - kube-scheduler
          image: registry.k8s.io/kube-scheduler:v1.34.3
          imagePullPolicy: IfNotPresent
          livenessProbe:
            failureThreshold: 8
            httpGet:
              path: /livez
              port: 10259
              scheme: HTTPS
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 10
          name: kube-scheduler
          ports:
          - containerPort: 10259
            name: scheduler
            protocol: TCP
          resources:
            requests:
              cpu: 5m
              memory: 32Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
              - ALL
            readOnlyRootFilesystem: true
          startupProbe:
            failureThreshold: 300
            httpGet:
              path: /livez
              port: 10259
              scheme: HTTPS
            periodSeconds: 1
            successThreshold: 1
            timeoutSeconds: 10
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
          - mountPath: /etc/kubernetes/pki
            name: kube-scheduler
            readOnly: true
        dnsPolicy: ClusterFirst
        enableServiceLinks: false
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext:
          fsGroup: 65532
          runAsGroup: 65532
          runAsNonRoot: true
          runAsUser: 65532
          seccompProfile:
            type: RuntimeDefault
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app.kubernetes.io/component: control-plane
              app.kubernetes.io/managed-by: hearth
              hearth.dev/tenant: plain
          matchLabelKeys:
          - pod-template-hash
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
        - labelSelector:
            matchLabels:
              app.kubernetes.io/component: control-plane
              app.kubernetes.io/managed-by: hearth
              hearth.dev/tenant: plain
          matchLabelKeys:
          - pod-template-hash
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
        volumes:
        - name: config
          secret:
            defaultMode: 288
            secretName: plain-config
        - name: kube-apiserver
          projected:
            defaultMode: 288
            sources:
            - secret:
                items:
                - key: ca.crt
                  path: ca.crt
                - key: front-proxy-ca.crt
                  path: front-proxy-ca.crt
                - key: etcd-ca.crt
                  path: etcd-ca.crt
                - key: sa.pub
                  path: sa.pub
                - key: apiserver.crt
                  path: apiserver.crt
                - key: apiserver.key
                  path: apiserver.key
                - key: apiserver-kubelet-client.crt
                  path: apiserver-kubelet-client.crt
                - key: apiserver-kubelet-client.key
                  path: apiserver-kubelet-client.key
                - key: front-proxy-client.crt
                  path: front-proxy-client.crt
                - key: front-proxy-client.key
                  path: front-proxy-client.key
                - key: apiserver-etcd-client.crt
                  path: apiserver-etcd-client.crt
                - key: apiserver-etcd-client.key
                  path: apiserver-etcd-client.key
                name: plain-certs
            - secret:
                items:
                - key: tls.crt
                  path: sa.crt
                - key: tls.key
                  path: sa.key
                name: plain-sa
        - name: kube-controller-manager
          projected:
            defaultMode: 288
            sources:
            - secret:
                items:
                - key: ca.crt
                  path: ca.crt
                - key: front-proxy-ca.crt
                  path: front-proxy-ca.crt
                - key: controller-manager.conf
                  path: controller-manager.conf
                - key: kube-controller-manager.crt
                  path: kube-controller-manager.crt
                - key: kube-controller-manager.key
                  path: kube-controller-manager.key
                name: plain-certs
            - secret:
                items:
                - key: tls.crt
                  path: signing-ca.crt
                - key: tls.key
                  path: signing-ca.key
                name: plain-ca
            - secret:
                items:
                - key: tls.crt
                  path: sa.crt
                - key: tls.key
                  path: sa.key
                name: plain-sa
        - name: kube-scheduler
          projected:
            defaultMode: 288
            sources:
            - secret:
                items:
                - key: ca.crt
                  path: ca.crt
                - key: front-proxy-ca.crt
                  path: front-proxy-ca.crt
                - key: scheduler.conf
                  path: scheduler.conf
                - key: kube-scheduler.crt
                  path: kube-scheduler.crt
                - key: kube-scheduler.key
                  path: kube-scheduler.key
                name: plain-certs
  status:
    conditions:
    - lastTransitionTime: "2026-12-29T14:22:33Z"
      lastUpdateTime: "2026-12-29T14:22:33Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-29T14:22:33Z"
      lastUpdateTime: "2026-12-29T14:22:34Z"
      message: ReplicaSet "plain-78d94747b9" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
    observedGeneration: 1
    replicas: 2
    terminatingReplicas: 0
    unavailableReplicas: 2
    updatedReplicas: 2
etcd:
  /tb520815b5b70df79d3651668540d21e/_hearth/claims/7039c715-b989-41e7-a6b6-aa68f91d490a: '{"namespace":"test-7nh69m","name":"plain","dataStoreUID":"21efd301-c820-4340-933c-66d979906ff7"}'
  /tb520815b5b70df79d3651668540d21e/_hearth/marker: '{"network":{"serviceCIDRs":["10.96.0.0/16"],"podCIDRs":["10.244.0.0/16"],"clusterDomain":"cluster.local"}}'
etcdEndpoint: https://127.234.164.1:2379
secrets:
- data:
    spec.json: eyJzcGVjIjp7InZlcnNpb24iOiJ2MS4zNC4zIn19
  metadata:
    annotations:
      hearth.dev/applied: ab85e463517bcfb2cb6fce6b
    creationTimestamp: "2026-12-29T14:22:33Z"
    labels:
      app.kubernetes.io/managed-by: hearth
      hearth.dev/tenant: plain
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:spec.json: {}
        f:metadata:
          f:annotations:
            f:hearth.dev/applied: {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
            f:hearth.dev/tenant: {}
          f:ownerReferences:
            k:{"uid":"7039c715-b989-41e7-a6b6-aa68f91d490a"}: {}
      manager: hearth
      operation: Apply
      time: "2026-12-29T14:22:33Z"
    name: plain-accepted-spec
    namespace: test-7nh69m
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: plain
      uid: 7039c715-b989-41e7-a6b6-aa68f91d490a
    resourceVersion: "268"
    uid: 21d5f4af-31c0-4f68-a1f0-47d416e5495a
  type: Opaque
- data:
    admin.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb2FrTkRRVk4xWjBGM1NVSkJaMGxWVFZSbE5VMXhkbTU0YlVoc2RFTnhOMlZGWVZBMVVXSmxNQ3RuZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFhM2hPUkVVelRYcE9ZVVozTUhwT2FrVjVUV3BaZUFwT1JFbDVUWHBPWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlNja3RRZEhsR1VFcG1lWGRNZWxrM05Xa3lkVzVoUzFwVGNXWmhZMjloTnpGWk9GSnVORXR0Y2sxTFIyVllVemx4VldoQ2FsVUtjWFZRVWk5dFdsSmpNbHBQWlVNdmVYQlNOa1IzYzA1a2NFaHVhV3hDYWxKdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZXMXNlbEpwTm01Qll6UkdiRmRqVERkbVlsQnRkV3RSYm1oRU5IZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVLUVVSQ1IwRnBSVUZ5YkVGVmVtTjZNamh4Y2tzS01qVTBha0U1UTJSSVNHUjBkM2MxUm14TE1XeDJWV2RDWTBwMWJuRmxSVU5KVVVSMVUwVnNUa1pVYjJkWlkyczFSVTl1UzNCd0t5OUxaVXBsWVRnME1BcEhTa28zTDA1UlJsbG9lV3BxZHowOUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwSwogICAgc2VydmVyOiBodHRwczovLzEyNy4yMzQuMTYwLjg2OjY0NDMKICBuYW1lOiBwbGFpbgpjb250ZXh0czoKLSBjb250ZXh0OgogICAgY2x1c3RlcjogcGxhaW4KICAgIHVzZXI6IGt1YmVybmV0ZXMtYWRtaW5AcGxhaW4KICBuYW1lOiBrdWJlcm5ldGVzLWFkbWluQHBsYWluCmN1cnJlbnQtY29udGV4dDoga3ViZXJuZXRlcy1hZG1pbkBwbGFpbgpraW5kOiBDb25maWcKdXNlcnM6Ci0gbmFtZToga3ViZXJuZXRlcy1hZG1pbkBwbGFpbgogIHVzZXI6CiAgICBjbGllbnQtY2VydGlmaWNhdGUtZGF0YTogTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNVSnhWRU5EUVZVclowRjNTVUpCWjBsVlpWQnZSU3RMYlVKck1VczRPWFJwVmxWeFUyNVhMMUpNTmxZMGQwTm5XVWxMYjFwSmVtb3dSVUYzU1hjS1JsUkZWRTFDUlVkQk1WVkZRWGhOUzJFelZtbGFXRXAxV2xoU2JHTjZRV1ZHZHpCNVRtcEZlVTFxYTNoT1JFVXpUWHBPWVVaM01IbE9la1Y1VFdwcmVBcE9SRWw1VFhwT1lVMUVkM2hJZWtGa1FtZE9Wa0pCYjFSR2JYUXhXVzFXYUZwSE1EWlpNbmd4WXpOU2JHTnBNV2hhUnpGd1ltNU5lRWRVUVZoQ1owNVdDa0pCVFZSRlIzUXhXVzFXZVdKdFZqQmFXRTEwV1ZkU2RHRlhOSGRYVkVGVVFtZGpjV2hyYWs5UVVVbENRbWRuY1docmFrOVFVVTFDUW5kT1EwRkJWRXNLUVRBNVUwNW5UM05YWVRSMWVUQldMelZJTjFOdGJtaHNWV0pMT1dSUFNuRkZVSFl5YkRKdU5IVXhXa0ZsZGxvNFYweFVWazgySzJwdmVsbGxRUzloZGdwYWF6ZHBjbmh3Wmpsd1JpczVNMFpqVFVKMFUyOHhXWGRXUkVGUFFtZE9Wa2hST0VKQlpqaEZRa0ZOUTBKaFFYZEZkMWxFVmxJd2JFSkJkM2REWjFsSkNrdDNXVUpDVVZWSVFYZEpkMFJCV1VSV1VqQlVRVkZJTDBKQlNYZEJSRUZtUW1kT1ZraFRUVVZIUkVGWFowSlRZVmhPUjB4eFkwSjZaMWRXV25kMmREa0tjeXRoTmxKRFpVVlFha0ZMUW1kbmNXaHJhazlRVVZGRVFXZE9TVUZFUWtaQmFVRm1PRGh6ZEhwWE9IbHhNazFNY1ZwRGFVdHhWRzl0WkhKYWRXY3lRUXBVVG1KdlpsTXZibVl3VUdGdmQwbG9RVXhJVkVGUmQxbEVaemRXWTNSdWVtTXhVM2t6SzFWSWMzbFdibWRvVm5CNVUweENhVVJTVWtOeU0xRUtMUzB0TFMxRlRrUWdRMFZTVkVsR1NVTkJWRVV0TFMwdExRbz0KICAgIGNsaWVudC1rZXktZGF0YTogTFMwdExTMUNSVWRKVGlCRlF5QlFVa2xXUVZSRklFdEZXUzB0TFMwdENrMUlZME5CVVVWRlNVYzVPRUVyUXpsQlQxRTNkM2wzWnpsTmJWQXlUVk50TlhGNVJHRXpZV3N2TDB4SE1qUXpVRm8yZERCdlFXOUhRME54UjFOTk5Ea0tRWGRGU0c5VlVVUlJaMEZGZVdkT1VGVnFXVVJ5Um0xMVRITjBSbVlyVWlzd2NIQTBXbFpIZVhaWVZHbGhhRVEzT1hCa2NDdE1kRmRSU0hJeVprWnBNQW94VkhWMmJ6Wk5Na2huVURKeU1scFBOSEU0WVZndllWSm1kbVI0V0VSQllsVm5QVDBLTFMwdExTMUZUa1FnUlVNZ1VGSkpWa0ZVUlNCTFJWa3RMUzB0TFFvPQo=
    admin.svc: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb2FrTkRRVk4xWjBGM1NVSkJaMGxWVFZSbE5VMXhkbTU0YlVoc2RFTnhOMlZGWVZBMVVXSmxNQ3RuZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFhM2hPUkVVelRYcE9ZVVozTUhwT2FrVjVUV3BaZUFwT1JFbDVUWHBPWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlNja3RRZEhsR1VFcG1lWGRNZWxrM05Xa3lkVzVoUzFwVGNXWmhZMjloTnpGWk9GSnVORXR0Y2sxTFIyVllVemx4VldoQ2FsVUtjWFZRVWk5dFdsSmpNbHBQWlVNdmVYQlNOa1IzYzA1a2NFaHVhV3hDYWxKdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZXMXNlbEpwTm01Qll6UkdiRmRqVERkbVlsQnRkV3RSYm1oRU5IZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVLUVVSQ1IwRnBSVUZ5YkVGVmVtTjZNamh4Y2tzS01qVTBha0U1UTJSSVNHUjBkM2MxUm14TE1XeDJWV2RDWTBwMWJuRmxSVU5KVVVSMVUwVnNUa1pVYjJkWlkyczFSVTl1UzNCd0t5OUxaVXBsWVRnME1BcEhTa28zTDA1UlJsbG9lV3BxZHowOUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwSwogICAgc2VydmVyOiBodHRwczovL3BsYWluLnRlc3QtN25oNjltLnN2Yzo2NDQzCiAgbmFtZTogcGxhaW4KY29udGV4dHM6Ci0gY29udGV4dDoKICAgIGNsdXN0ZXI6IHBsYWluCiAgICB1c2VyOiBrdWJlcm5ldGVzLWFkbWluQHBsYWluCiAgbmFtZToga3ViZXJuZXRlcy1hZG1pbkBwbGFpbgpjdXJyZW50LWNvbnRleHQ6IGt1YmVybmV0ZXMtYWRtaW5AcGxhaW4Ka2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IGt1YmVybmV0ZXMtYWRtaW5AcGxhaW4KICB1c2VyOgogICAgY2xpZW50LWNlcnRpZmljYXRlLWRhdGE6IExTMHRMUzFDUlVkSlRpQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENrMUpTVUp4VkVORFFWVXJaMEYzU1VKQlowbFZaVkJ2UlN0TGJVSnJNVXM0T1hScFZsVnhVMjVYTDFKTU5sWTBkME5uV1VsTGIxcEplbW93UlVGM1NYY0tSbFJGVkUxQ1JVZEJNVlZGUVhoTlMyRXpWbWxhV0VwMVdsaFNiR042UVdWR2R6QjVUbXBGZVUxcWEzaE9SRVV6VFhwT1lVWjNNSGxPZWtWNVRXcHJlQXBPUkVsNVRYcE9ZVTFFZDNoSWVrRmtRbWRPVmtKQmIxUkdiWFF4V1cxV2FGcEhNRFpaTW5neFl6TlNiR05wTVdoYVJ6RndZbTVOZUVkVVFWaENaMDVXQ2tKQlRWUkZSM1F4V1cxV2VXSnRWakJhV0UxMFdWZFNkR0ZYTkhkWFZFRlVRbWRqY1docmFrOVFVVWxDUW1kbmNXaHJhazlRVVUxQ1FuZE9RMEZCVkVzS1FUQTVVMDVuVDNOWFlUUjFlVEJXTHpWSU4xTnRibWhzVldKTE9XUlBTbkZGVUhZeWJESnVOSFV4V2tGbGRsbzRWMHhVVms4MksycHZlbGxsUVM5aGRncGFhemRwY25od1pqbHdSaXM1TTBaalRVSjBVMjh4V1hkV1JFRlBRbWRPVmtoUk9FSkJaamhGUWtGTlEwSmhRWGRGZDFsRVZsSXdiRUpCZDNkRFoxbEpDa3QzV1VKQ1VWVklRWGRKZDBSQldVUldVakJVUVZGSUwwSkJTWGRCUkVGbVFtZE9Wa2hUVFVWSFJFRlhaMEpUWVZoT1IweHhZMEo2WjFkV1duZDJkRGtLY3l0aE5sSkRaVVZRYWtGTFFtZG5jV2hyYWs5UVVWRkVRV2RPU1VGRVFrWkJhVUZtT0RoemRIcFhPSGx4TWsxTWNWcERhVXR4Vkc5dFpISmFkV2N5UVFwVVRtSnZabE12Ym1Zd1VHRnZkMGxvUVV4SVZFRlJkMWxFWnpkV1kzUnVlbU14VTNreksxVkljM2xXYm1kb1ZuQjVVMHhDYVVSU1VrTnlNMUVLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89CiAgICBjbGllbnQta2V5LWRhdGE6IExTMHRMUzFDUlVkSlRpQkZReUJRVWtsV1FWUkZJRXRGV1MwdExTMHRDazFJWTBOQlVVVkZTVWM1T0VFclF6bEJUMUUzZDNsM1p6bE5iVkF5VFZOdE5YRjVSR0V6WVdzdkwweEhNalF6VUZvMmREQnZRVzlIUTBOeFIxTk5ORGtLUVhkRlNHOVZVVVJSWjBGRmVXZE9VRlZxV1VSeVJtMTFUSE4wUm1ZclVpc3djSEEwV2xaSGVYWllWR2xoYUVRM09YQmtjQ3RNZEZkUlNISXlaa1pwTUFveFZIVjJielpOTWtoblVESnlNbHBQTkhFNFlWZ3ZZVkptZG1SNFdFUkJZbFZuUFQwS0xTMHRMUzFGVGtRZ1JVTWdVRkpKVmtGVVJTQkxSVmt0TFMwdExRbz0K
  metadata:
    annotations:
      hearth.dev/applied: 2e62c2068fdff3f43c6c293e
    creationTimestamp: "2026-12-29T14:22:33Z"
    labels:
      app.kubernetes.io/managed-by: hearth
      hearth.dev/tenant: plain
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:admin.conf: {}
          f:admin.svc: {}
        f:metadata:
          f:annotations:
            f:hearth.dev/applied: {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
            f:hearth.dev/tenant: {}
          f:ownerReferences:
            k:{"uid":"7039c715-b989-41e7-a6b6-aa68f91d490a"}: {}
      manager: hearth
      operation: Apply
      time: "2026-12-29T14:22:33Z"
    name: plain-admin-kubeconfig
    namespace: test-7nh69m
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: plain
      uid: 7039c715-b989-41e7-a6b6-aa68f91d490a
    resourceVersion: "287"
    uid: 97ff6458-4af7-4bfd-a7ac-ebdc73c0b575
  type: Opaque
- data:
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJoakNDQVN1Z0F3SUJBZ0lVTVRlNU1xdm54bUhsdENxN2VFYVA1UWJlMCtnd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qa3hOREUzTXpOYUZ3MHpOakV5TWpZeApOREl5TXpOYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFScktQdHlGUEpmeXdMelk3NWkydW5hS1pTcWZhY29hNzFZOFJuNEttck1LR2VYUzlxVWhCalUKcXVQUi9tWlJjMlpPZUMveXBSNkR3c05kcEhuaWxCalJvMWt3VnpBT0JnTlZIUThCQWY4RUJBTUNBcVF3RHdZRApWUjBUQVFIL0JBVXdBd0VCL3pBZEJnTlZIUTRFRmdRVW1selJpNm5BYzRGbFdjTDdmYlBtdWtRbmhENHdGUVlEClZSMFJCQTR3RElJS2EzVmlaWEp1WlhSbGN6QUtCZ2dxaGtqT1BRUURBZ05KQURCR0FpRUFybEFVemN6MjhxcksKMjU0akE5Q2RISGR0d3c1RmxLMWx2VWdCY0p1bnFlRUNJUUR1U0VsTkZUb2dZY2s1RU9uS3BwKy9LZUplYTg0MApHSko3L05RRlloeWpqdz09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSU9NT0VvdEJhZWJLZmZ1YjlPRlR0Z3BmcTZJeHpuVERYWU0rdFJBWDFUUUpvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFYXlqN2NoVHlYOHNDODJPK1l0cnAyaW1VcW4ybktHdTlXUEVaK0NwcXpDaG5sMHZhbElRWQoxS3JqMGY1bVVYTm1Ubmd2OHFVZWc4TERYYVI1NHBRWTBRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  metadata:
    creationTimestamp: "2026-12-29T14:22:33Z"
    labels:
      app.kubernetes.io/managed-by: hearth
      hearth.dev/tenant: plain
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:tls.crt: {}
          f:tls.key: {}
        f:metadata:
          f:labels:
            .: {}
            f:app.kubernetes.io/managed-by: {}
            f:hearth.dev/tenant: {}
        f:type: {}
      manager: hearth
      operation: Update
      time: "2026-12-29T14:22:33Z"
    name: plain-ca
    namespace: test-7nh69m
    resourceVersion: "260"
    uid: 83b96d40-0aff-4149-a1a8-1948cdb30f2f
  type: cluster.x-k8s.io/secret
- data:
    apiserver-etcd-client.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJsVENDQVR1Z0F3SUJBZ0lVQnVHb0VabjFoN2NxZUpFWHA3Kys1Sk9FcWowd0NnWUlLb1pJemowRUF3SXcKRWpFUU1BNEdBMVVFQXhNSFpYUmpaQzFqWVRBZUZ3MHlOakV5TWpreE5ERTNNek5hRncweU56RXlNamt4TkRJeQpNek5hTUNzeEtUQW5CZ05WQkFNVElIUmlOVEl3T0RFMVlqVmlOekJrWmpjNVpETTJOVEUyTmpnMU5EQmtNakZsCk1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRVhBYzhCbXE2bDlRTE05T3lPWVNRbFo3TW9FUGUKMmYramdmdzh1OTZLcGV1aFhOOHFFQVdTSjVDbXhMc1RFUm1PM2RacllRWnhCYm1HNm12bWdSRU9VcU5XTUZRdwpEZ1lEVlIwUEFRSC9CQVFEQWdXZ01CTUdBMVVkSlFRTU1Bb0dDQ3NHQVFVRkJ3TUNNQXdHQTFVZEV3RUIvd1FDCk1BQXdId1lEVlIwakJCZ3dGb0FVWHA4U0ZvN3ZldkdTNUVmUHFzL0Rwc0Z4Nk93d0NnWUlLb1pJemowRUF3SUQKU0FBd1JRSWhBSmIxdUk3WG1jWWZjUnlvbUM0K1FkemRHcGxVUG5aQkt0c1dadlZaNEsxUkFpQjFKRlo5YnRzNgp4a1M3c1ZhNWtjQkoxa2gxcExoVDNkazZWcndLaG9yc2VBPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    apiserver-etcd-client.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUtUb0NsN0RvQWdtVVIrRlo0bkt2bC8xWHZsNjhaMEsvYjFmWHpGdXJiUUJvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFWEFjOEJtcTZsOVFMTTlPeU9ZU1FsWjdNb0VQZTJmK2pnZnc4dTk2S3BldWhYTjhxRUFXUwpKNUNteExzVEVSbU8zZFpyWVFaeEJibUc2bXZtZ1JFT1VnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    apiserver-kubelet-client.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJsRENDQVR1Z0F3SUJBZ0lVQTlGU1J0NEE5TWo0ODY5ZXRZV0lKQndwcWcwd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qa3hOREUzTXpOYUZ3MHlOekV5TWpreApOREl5TXpOYU1DZ3hKakFrQmdOVkJBTVRIV3QxWW1VdFlYQnBjMlZ5ZG1WeUxXdDFZbVZzWlhRdFkyeHBaVzUwCk1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRVo5U1k2emNCWCt3NExnUE9Id252TzYxL3hvSE4KZHVMTEZLQ2dXbWFKQjVBOTBwNytSWHk3QXZBSS9aVjhUVEMyOUNHd2MrY3hDTUFKanRNT3ZCSDVLcU5XTUZRdwpEZ1lEVlIwUEFRSC9CQVFEQWdXZ01CTUdBMVVkSlFRTU1Bb0dDQ3NHQVFVRkJ3TUNNQXdHQTFVZEV3RUIvd1FDCk1BQXdId1lEVlIwakJCZ3dGb0FVbWx6Umk2bkFjNEZsV2NMN2ZiUG11a1FuaEQ0d0NnWUlLb1pJemowRUF3SUQKUndBd1JBSWdKWXFCVHg1QVJ1WmZVYnJOTm9XTXZJYWFFamJmcVh6aDgvK0ZVUW9aZ1FjQ0lDTWVSV3pVNDdQMApUY2x3WXRzU0djc3VkUXBYRnJWaEFXQll6cW9Wd1NpdQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    apiserver-kubelet-client.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSU5CbExzNytQSW9zKzhIbXhDcm1OM01ESndJR3MzdXUzL1VqRW5pK3hnRGdvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFWjlTWTZ6Y0JYK3c0TGdQT0h3bnZPNjEveG9ITmR1TExGS0NnV21hSkI1QTkwcDcrUlh5NwpBdkFJL1pWOFRUQzI5Q0d3YytjeENNQUpqdE1PdkJINUtnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    apiserver.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUNZRENDQWdlZ0F3SUJBZ0lVUHZqVVJiUi9WWmh6M052NkRjNGNkdHl0cHBJd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qa3hOREUzTXpOYUZ3MHlOekV5TWpreApOREl5TXpOYU1Ca3hGekFWQmdOVkJBTVREbXQxWW1VdFlYQnBjMlZ5ZG1WeU1Ga3dFd1lIS29aSXpqMENBUVlJCktvWkl6ajBEQVFjRFFnQUVTejRlUGx6RGhhRUdZTEdWTFhQeXRuQTA0L0N4dmFxQU5QZW1kMDJrcElRT1ZmN3gKTXNzakx2RUdOUHdTSmEyVjRFdlZLUW9BSERwU25uUjVMYThkQ0tPQ0FTOHdnZ0VyTUE0R0ExVWREd0VCL3dRRQpBd0lGb0RBVEJnTlZIU1VFRERBS0JnZ3JCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4R0ExVWRJd1FZCk1CYUFGSnBjMFl1cHdIT0JaVm5DKzMyejVycEVKNFErTUlIVUJnTlZIUkVFZ2N3d2djbUNDbXQxWW1WeWJtVjAKWlhPQ0VtdDFZbVZ5Ym1WMFpYTXVaR1ZtWVhWc2RJSVdhM1ZpWlhKdVpYUmxjeTVrWldaaGRXeDBMbk4yWTRJawphM1ZpWlhKdVpYUmxjeTVrWldaaGRXeDBMbk4yWXk1amJIVnpkR1Z5TG14dlkyRnNnZ2xzYjJOaGJHaHZjM1NDCkZYQnNZV2x1TG5SbGMzUXROMjVvTmpsdExuTjJZNElqY0d4aGFXNHVkR1Z6ZEMwM2JtZzJPVzB1YzNaakxtTnMKZFhOMFpYSXViRzlqWVd5SEJBcGdBQUdIQkg4QUFBR0hCSC9xb0ZhSEVBQUFBQUFBQUFBQUFBQUFBQUFBQUFFdwpDZ1lJS29aSXpqMEVBd0lEUndBd1JBSWhBTmI3cnN4ME1xYmErZk9BTXdVdysybmpJZkRuUHpRQVk1RzBnU0ZhCms0ZC9BaDloSVc3WlF4YTJlSnJWWG5GOUZBNmhvVmE1aVkrbEpmMUtaS1dkSmx6RQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    apiserver.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUpDQTlaVURMamR6OFdaNEJMc1BiWU5HSm1HeTM1d3NZQmNiRldUWkJ0emRvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFU3o0ZVBsekRoYUVHWUxHVkxYUHl0bkEwNC9DeHZhcUFOUGVtZDAya3BJUU9WZjd4TXNzagpMdkVHTlB3U0phMlY0RXZWS1FvQUhEcFNublI1TGE4ZENBPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJoakNDQVN1Z0F3SUJBZ0lVTVRlNU1xdm54bUhsdENxN2VFYVA1UWJlMCtnd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qa3hOREUzTXpOYUZ3MHpOakV5TWpZeApOREl5TXpOYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFScktQdHlGUEpmeXdMelk3NWkydW5hS1pTcWZhY29hNzFZOFJuNEttck1LR2VYUzlxVWhCalUKcXVQUi9tWlJjMlpPZUMveXBSNkR3c05kcEhuaWxCalJvMWt3VnpBT0JnTlZIUThCQWY4RUJBTUNBcVF3RHdZRApWUjBUQVFIL0JBVXdBd0VCL3pBZEJnTlZIUTRFRmdRVW1selJpNm5BYzRGbFdjTDdmYlBtdWtRbmhENHdGUVlEClZSMFJCQTR3RElJS2EzVmlaWEp1WlhSbGN6QUtCZ2dxaGtqT1BRUURBZ05KQURCR0FpRUFybEFVemN6MjhxcksKMjU0akE5Q2RISGR0d3c1RmxLMWx2VWdCY0p1bnFlRUNJUUR1U0VsTkZUb2dZY2s1RU9uS3BwKy9LZUplYTg0MApHSko3L05RRlloeWpqdz09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    controller-manager.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb2FrTkRRVk4xWjBGM1NVSkJaMGxWVFZSbE5VMXhkbTU0YlVoc2RFTnhOMlZGWVZBMVVXSmxNQ3RuZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFhM2hPUkVVelRYcE9ZVVozTUhwT2FrVjVUV3BaZUFwT1JFbDVUWHBPWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlNja3RRZEhsR1VFcG1lWGRNZWxrM05Xa3lkVzVoUzFwVGNXWmhZMjloTnpGWk9GSnVORXR0Y2sxTFIyVllVemx4VldoQ2FsVUtjWFZRVWk5dFdsSmpNbHBQWlVNdmVYQlNOa1IzYzA1a2NFaHVhV3hDYWxKdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZXMXNlbEpwTm01Qll6UkdiRmRqVERkbVlsQnRkV3RSYm1oRU5IZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVLUVVSQ1IwRnBSVUZ5YkVGVmVtTjZNamh4Y2tzS01qVTBha0U1UTJSSVNHUjBkM2MxUm14TE1XeDJWV2RDWTBwMWJuRmxSVU5KVVVSMVUwVnNUa1pVYjJkWlkyczFSVTl1UzNCd0t5OUxaVXBsWVRnME1BcEhTa28zTDA1UlJsbG9lV3BxZHowOUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwSwogICAgc2VydmVyOiBodHRwczovLzEyNy4wLjAuMTo2NDQzCiAgbmFtZTogcGxhaW4KY29udGV4dHM6Ci0gY29udGV4dDoKICAgIGNsdXN0ZXI6IHBsYWluCiAgICB1c2VyOiBzeXN0ZW06a3ViZS1jb250cm9sbGVyLW1hbmFnZXJAcGxhaW4KICBuYW1lOiBzeXN0ZW06a3ViZS1jb250cm9sbGVyLW1hbmFnZXJAcGxhaW4KY3VycmVudC1jb250ZXh0OiBzeXN0ZW06a3ViZS1jb250cm9sbGVyLW1hbmFnZXJAcGxhaW4Ka2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IHN5c3RlbTprdWJlLWNvbnRyb2xsZXItbWFuYWdlckBwbGFpbgogIHVzZXI6CiAgICBjbGllbnQtY2VydGlmaWNhdGUtZGF0YTogTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNVSnNha05EUVZSNVowRjNTVUpCWjBsVlkyZHVORm8xWWtKWWVsZ3lMMjE0VG1FeVJsaDVkbVp3UTJGdmQwTm5XVWxMYjFwSmVtb3dSVUYzU1hjS1JsUkZWRTFDUlVkQk1WVkZRWGhOUzJFelZtbGFXRXAxV2xoU2JHTjZRV1ZHZHpCNVRtcEZlVTFxYTNoT1JFVXpUWHBPWVVaM01IbE9la1Y1VFdwcmVBcE9SRWw1VFhwT1lVMURhM2hLZWtGc1FtZE9Wa0pCVFZSSWJrNDFZek5TYkdKVWNISmtWMHBzVEZkT2RtSnVVbmxpTW5oeldsaEpkR0pYUm5WWlYyUnNDbU5xUWxwTlFrMUhRbmx4UjFOTk5EbEJaMFZIUTBOeFIxTk5ORGxCZDBWSVFUQkpRVUpGYTNveGFGSmlPRWhDVURWV1ZrUlhlR3hRVUdwaWQxWndURTBLYW5WUldHTnZaVTE0VDNaVFdqWjRZbFkwZFc1SFR6bElkbEpYV1c1RGFtRjBTMVJhT0dnemFucG1NVzFXVUVGNEsySjJjVEJVWkU5RmJubHFWbXBDVlFwTlFUUkhRVEZWWkVSM1JVSXZkMUZGUVhkSlJtOUVRVlJDWjA1V1NGTlZSVVJFUVV0Q1oyZHlRbWRGUmtKUlkwUkJha0ZOUW1kT1ZraFNUVUpCWmpoRkNrRnFRVUZOUWpoSFFURlZaRWwzVVZsTlFtRkJSa3B3WXpCWmRYQjNTRTlDV2xadVF5c3pNbm8xY25CRlNqUlJLMDFCYjBkRFEzRkhVMDAwT1VKQlRVTUtRVEJuUVUxRlZVTkpVVU01UlUxNE5FOTBXazF0ZDI5UU5uSlNiWGxKTkdNd1ZEbHBZMEZaWkhGTVkwaGxRVmh2Um1GcmFsRkJTV2RDZFRaUGVHRk1hZ3BIU0RnMlYxVTJSV1l6VDNKMVNUWk5lRTVPWWpWaFJEVlhTMUZRZUdwbFlqUnJORDBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89CiAgICBjbGllbnQta2V5LWRhdGE6IExTMHRMUzFDUlVkSlRpQkZReUJRVWtsV1FWUkZJRXRGV1MwdExTMHRDazFJWTBOQlVVVkZTVUphVUdoQlYzbHZOVXBzU1RSM2FqaDNiV1JGUTFWcVZXODBWa28wZFRWaWMwWllhVUZyYWtSb2RYSnZRVzlIUTBOeFIxTk5ORGtLUVhkRlNHOVZVVVJSWjBGRlUxUlFWMFpHZG5kalJTOXNWbFZPWWtkVk9DdE9ka0pYYTNONVR6VkNaSGxvTkhwRk5qbEtibkpHZEZocE5tTlpOekJsT1FwR1dtbGpTMDV4TUhCT2JubElaVkJPTDFkYVZUaEVTRFYxSzNKU1RqQTBVMlpCUFQwS0xTMHRMUzFGVGtRZ1JVTWdVRkpKVmtGVVJTQkxSVmt0TFMwdExRbz0K
    etcd-ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJmRENDQVNLZ0F3SUJBZ0lVQm81KzJJQmZJZWJpY3liNm9ybmpOSUZmY0tBd0NnWUlLb1pJemowRUF3SXcKRWpFUU1BNEdBMVVFQXhNSFpYUmpaQzFqWVRBZUZ3MHlOakV5TWpreE5ERTNNalphRncwek5qRXlNall4TkRJeQpNalphTUJJeEVEQU9CZ05WQkFNVEIyVjBZMlF0WTJFd1dUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DCkFBU2lJRjJxSXhhdkErOXBpYWYwOFZ0SHdwMkZOc25iTTZDUUExOFdDUW80Z0U4eHNqWUVRRkIwbXV0TzZBejMKNzVNbzBZanU2MUloREx4VjNkdzEwdmtmbzFZd1ZEQU9CZ05WSFE4QkFmOEVCQU1DQXFRd0R3WURWUjBUQVFILwpCQVV3QXdFQi96QWRCZ05WSFE0RUZnUVVYcDhTRm83dmV2R1M1RWZQcXMvRHBzRng2T3d3RWdZRFZSMFJCQXN3CkNZSUhaWFJqWkMxallUQUtCZ2dxaGtqT1BRUURBZ05JQURCRkFpQm9vUEk3c3UwNEgwY3Q2ZWRmc29HTEZicloKNUtmM3dIRVhMbWlNa0Y3QmhBSWhBTEt2U3JQWlhldTFPUVpDRjI4VWd4WFdEMWJqZDFNTGFjY2FsZ3NtOXNjegotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    front-proxy-ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJrakNDQVRlZ0F3SUJBZ0lVRGpGZ1p1bGxHNURGR1BaVW5oa294MGNmNU9zd0NnWUlLb1pJemowRUF3SXcKR1RFWE1CVUdBMVVFQXhNT1puSnZiblF0Y0hKdmVIa3RZMkV3SGhjTk1qWXhNakk1TVRReE56TXpXaGNOTXpZeApNakkyTVRReU1qTXpXakFaTVJjd0ZRWURWUVFERXc1bWNtOXVkQzF3Y205NGVTMWpZVEJaTUJNR0J5cUdTTTQ5CkFnRUdDQ3FHU000OUF3RUhBMElBQkFkVndVcVArd1UwVHd2dGZoQWRGejk2bW82Szh0ekJjTlBEL1h4MS85eHoKcSs5WjdGOXo4Mjd4M1hvRmVCdkdtemdLemV1Ly9iMTRqZmV4M1krRkJDcWpYVEJiTUE0R0ExVWREd0VCL3dRRQpBd0lDcERBUEJnTlZIUk1CQWY4RUJUQURBUUgvTUIwR0ExVWREZ1FXQkJTOFFITkt6YUpxREJNU05uVTA3QmY3CnRxVmFWREFaQmdOVkhSRUVFakFRZ2c1bWNtOXVkQzF3Y205NGVTMWpZVEFLQmdncWhrak9QUVFEQWdOSkFEQkcKQWlFQW11RW9kUlEwNmtnOWhueFJHRVYzeHd1REpxUHBpK2h6SlRQenRkRW1zcGtDSVFEa2V6TkVUTG9UMzZ0bgpib0pzMFFLRFRVSk9xRW9zdmhyT0dCRzFzQURQUUE9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    front-proxy-client.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJqakNDQVRTZ0F3SUJBZ0lVZE13QVU4VnFWMW9VN2l4eXZuNFVzQlNxa2RJd0NnWUlLb1pJemowRUF3SXcKR1RFWE1CVUdBMVVFQXhNT1puSnZiblF0Y0hKdmVIa3RZMkV3SGhjTk1qWXhNakk1TVRReE56TXpXaGNOTWpjeApNakk1TVRReU1qTXpXakFkTVJzd0dRWURWUVFERXhKbWNtOXVkQzF3Y205NGVTMWpiR2xsYm5Rd1dUQVRCZ2NxCmhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVENNbHcySS9nSXBzcm5yc3BKRlNhYm14b1RKWXdCRUtOMzk0amkKdzVzZ0dVN2tWVEExS2FaZnZWR3BHdWprVXorTUlrekxRSlFjVWNQSnUvRlRIckIybzFZd1ZEQU9CZ05WSFE4QgpBZjhFQkFNQ0JhQXdFd1lEVlIwbEJBd3dDZ1lJS3dZQkJRVUhBd0l3REFZRFZSMFRBUUgvQkFJd0FEQWZCZ05WCkhTTUVHREFXZ0JTOFFITkt6YUpxREJNU05uVTA3QmY3dHFWYVZEQUtCZ2dxaGtqT1BRUURBZ05JQURCRkFpQlkKQjRjSUpMVjdjRjY0QnFsZWJTTStXeVFMVmNPUHJpSHcyYzFoTHdFdXpBSWhBTytSVjlRN1hjRDJ2QU1KYWV6Zwp3NWU2RHliKytuc0F6cXhhZ2JCM3JucU0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    front-proxy-client.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUdydUFTMXQvRmdqdEdiVGZNVzJtWE51WVdSWG1MeWdUNXNQMHdScXZlSlRvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFd2pKY05pUDRDS2JLNTY3S1NSVW1tNXNhRXlXTUFSQ2pkL2VJNHNPYklCbE81RlV3TlNtbQpYNzFScVJybzVGTS9qQ0pNeTBDVUhGSER5YnZ4VXg2d2RnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    konnectivity-server.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb2FrTkRRVk4xWjBGM1NVSkJaMGxWVFZSbE5VMXhkbTU0YlVoc2RFTnhOMlZGWVZBMVVXSmxNQ3RuZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFhM2hPUkVVelRYcE9ZVVozTUhwT2FrVjVUV3BaZUFwT1JFbDVUWHBPWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlNja3RRZEhsR1VFcG1lWGRNZWxrM05Xa3lkVzVoUzFwVGNXWmhZMjloTnpGWk9GSnVORXR0Y2sxTFIyVllVemx4VldoQ2FsVUtjWFZRVWk5dFdsSmpNbHBQWlVNdmVYQlNOa1IzYzA1a2NFaHVhV3hDYWxKdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZXMXNlbEpwTm01Qll6UkdiRmRqVERkbVlsQnRkV3RSYm1oRU5IZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVLUVVSQ1IwRnBSVUZ5YkVGVmVtTjZNamh4Y2tzS01qVTBha0U1UTJSSVNHUjBkM2MxUm14TE1XeDJWV2RDWTBwMWJuRmxSVU5KVVVSMVUwVnNUa1pVYjJkWlkyczFSVTl1UzNCd0t5OUxaVXBsWVRnME1BcEhTa28zTDA1UlJsbG9lV3BxZHowOUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwSwogICAgc2VydmVyOiBodHRwczovLzEyNy4wLjAuMTo2NDQzCiAgbmFtZTogcGxhaW4KY29udGV4dHM6Ci0gY29udGV4dDoKICAgIGNsdXN0ZXI6IHBsYWluCiAgICB1c2VyOiBzeXN0ZW06a29ubmVjdGl2aXR5LXNlcnZlckBwbGFpbgogIG5hbWU6IHN5c3RlbTprb25uZWN0aXZpdHktc2VydmVyQHBsYWluCmN1cnJlbnQtY29udGV4dDogc3lzdGVtOmtvbm5lY3Rpdml0eS1zZXJ2ZXJAcGxhaW4Ka2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IHN5c3RlbTprb25uZWN0aXZpdHktc2VydmVyQHBsYWluCiAgdXNlcjoKICAgIGNsaWVudC1jZXJ0aWZpY2F0ZS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKclZFTkRRVlJwWjBGM1NVSkJaMGxWUlU1R2JGRkZSSE4wYlhwclZFRjJXazFJWjBKMU1HVmlRVUozZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFhM2hPUkVVelRYcE9ZVVozTUhsT2VrVjVUV3ByZUFwT1JFbDVUWHBPWVUxRFZYaEpla0ZvUW1kT1ZrSkJUVlJIYms0MVl6TlNiR0pVY0hKaU1qVjFXbGRPTUdGWVduQmtTR3QwWXpKV2VXUnRWbmxOUm10M0NrVjNXVWhMYjFwSmVtb3dRMEZSV1VsTGIxcEplbW93UkVGUlkwUlJaMEZGTmxsUVozUnlTM3A0ZURsaE5rWTRURk54VGtaRllWUlJNSEZCWm5OVk4yZ0thWHBKVG1NcksxbG1hMDlyVDBSa1dVOXpiMWRCV1VKQ2JXVk5UVXRWY1cxeFpuUkRUV0p4WXk4M2NFOWlSMlozTXpab1JqTmhUbGROUmxGM1JHZFpSQXBXVWpCUVFWRklMMEpCVVVSQloxZG5UVUpOUjBFeFZXUktVVkZOVFVGdlIwTkRjMGRCVVZWR1FuZE5RMDFCZDBkQk1WVmtSWGRGUWk5M1VVTk5RVUYzQ2toM1dVUldVakJxUWtKbmQwWnZRVlZ0YkhwU2FUWnVRV00wUm14WFkwdzNabUpRYlhWclVXNW9SRFIzUTJkWlNVdHZXa2w2YWpCRlFYZEpSRkozUVhjS1VrRkpaMWR1VkVSeU1WRkNibEpGUTBWamJ6bHBWVE0wZVdsNFJEWkdlR1poU0Rsak1FMHpablpKVmxoME1sRkRTVWRxZEV4eU0wUXdNRVV2WVZKTGNnb3JUSFpZT0ZGbU1HY3diSFpyVGsxTVJGVlBaMkpHYlUwNVQwcEhDaTB0TFMwdFJVNUVJRU5GVWxSSlJrbERRVlJGTFMwdExTMEsKICAgIGNsaWVudC1rZXktZGF0YTogTFMwdExTMUNSVWRKVGlCRlF5QlFVa2xXUVZSRklFdEZXUzB0TFMwdENrMUlZME5CVVVWRlNVaDFiMDlsUXpSbFUzbGhUMDlKV1hvdk1uaHpZM1pJU0M4MU5UTnhXVTV6WVN0S1puRjRabTEzZWl0dlFXOUhRME54UjFOTk5Ea0tRWGRGU0c5VlVVUlJaMEZGTmxsUVozUnlTM3A0ZURsaE5rWTRURk54VGtaRllWUlJNSEZCWm5OVk4yaHBla2xPWXlzcldXWnJUMnRQUkdSWlQzTnZWd3BCV1VKQ2JXVk5UVXRWY1cxeFpuUkRUV0p4WXk4M2NFOWlSMlozTXpab1JqTlJQVDBLTFMwdExTMUZUa1FnUlVNZ1VGSkpWa0ZVUlNCTFJWa3RMUzB0TFFvPQo=
    kube-controller-manager.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJzekNDQVZtZ0F3SUJBZ0lVTDhyNTE0YTgwVDVTaDlnOVB3SDVHR0o1aXhBd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qa3hOREUzTXpOYUZ3MHlOekV5TWpreApOREl5TXpOYU1DSXhJREFlQmdOVkJBTVRGMnQxWW1VdFkyOXVkSEp2Ykd4bGNpMXRZVzVoWjJWeU1Ga3dFd1lICktvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUVYTW8rbGZFUXpNOWJRYUdtN3QwS1hnQXBwTjJBTU5jektBYjQKc1BleFIySDRzeXE3Y3hCb09STXFPWDh6blA4S1hxWHN1VExTbmVsaGkrOVlKY0FjaXFONk1IZ3dEZ1lEVlIwUApBUUgvQkFRREFnV2dNQk1HQTFVZEpRUU1NQW9HQ0NzR0FRVUZCd01CTUF3R0ExVWRFd0VCL3dRQ01BQXdId1lEClZSMGpCQmd3Rm9BVW1selJpNm5BYzRGbFdjTDdmYlBtdWtRbmhENHdJZ1lEVlIwUkJCc3dHWUlYYTNWaVpTMWoKYjI1MGNtOXNiR1Z5TFcxaGJtRm5aWEl3Q2dZSUtvWkl6ajBFQXdJRFNBQXdSUUloQVBUekZpcEhyS0UwZk1JYQpVKyt3STU4bkFlTVc2bDhFbE9KcENaRjRXa3VPQWlBZ2JBSG9DTS82aWx3OXBGL2RsNVJUdHg3TkNsSUhlaFZCCmQ1ZzAxYTQrK2c9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    kube-controller-manager.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUNDV0xmRGU3ZlFQa29NMzVZK1k3cTl2YkN4OU4xNFpReGZoWXJmb01wZjJvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFWE1vK2xmRVF6TTliUWFHbTd0MEtYZ0FwcE4yQU1OY3pLQWI0c1BleFIySDRzeXE3Y3hCbwpPUk1xT1g4em5QOEtYcVhzdVRMU25lbGhpKzlZSmNBY2lnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    kube-scheduler.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJvVENDQVVlZ0F3SUJBZ0lVQklxTUZILzFYeW5uK0gweThnMlhQV24zNTdBd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qa3hOREUzTXpOYUZ3MHlOekV5TWpreApOREl5TXpOYU1Ca3hGekFWQmdOVkJBTVREbXQxWW1VdGMyTm9aV1IxYkdWeU1Ga3dFd1lIS29aSXpqMENBUVlJCktvWkl6ajBEQVFjRFFnQUVWK0wxQU15YXByNVlld2NBRmhzMnNpWmpJRlpPajN3VjRvY0xack9UdXRhY3hvWUMKNVF2L3JrbjNlNnFBSWtSd1FjMU9mTzBGTWs5OWh1bEtMOUVZdDZOeE1HOHdEZ1lEVlIwUEFRSC9CQVFEQWdXZwpNQk1HQTFVZEpRUU1NQW9HQ0NzR0FRVUZCd01CTUF3R0ExVWRFd0VCL3dRQ01BQXdId1lEVlIwakJCZ3dGb0FVCm1selJpNm5BYzRGbFdjTDdmYlBtdWtRbmhENHdHUVlEVlIwUkJCSXdFSUlPYTNWaVpTMXpZMmhsWkhWc1pYSXcKQ2dZSUtvWkl6ajBFQXdJRFNBQXdSUUlnUE1xMk9EQ29oMC9vM1Bwb2JQWWNNMGQxbWFqYUtpeVY0OWliZmdnOApraEFDSVFEekZPNGlzR2N1cnVKVlNrUEpaTG1lWndYaEk1K3dNeWY3Wi93eFlBazlWdz09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    kube-scheduler.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUdZVU4rOW40bDFoY1o3aGFCOUZhWC9yZkpPMmJHU0xPQVFPR3JvOVFzdkRvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFVitMMUFNeWFwcjVZZXdjQUZoczJzaVpqSUZaT2ozd1Y0b2NMWnJPVHV0YWN4b1lDNVF2Lwpya24zZTZxQUlrUndRYzFPZk8wRk1rOTlodWxLTDlFWXR3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    sa.pub: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFZWZBTlpSbEE5Skd5bnZSOStPaVMydUZXYUdqdwozM1U5NVRoNWRJMzRZZTk3VHIvS0ZLTldUekxTVDB5aklOS285LzZnU3lHYUxGdmdPNExucklQTkpnPT0KLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCg==
    scheduler.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb2FrTkRRVk4xWjBGM1NVSkJaMGxWVFZSbE5VMXhkbTU0YlVoc2RFTnhOMlZGWVZBMVVXSmxNQ3RuZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFhM2hPUkVVelRYcE9ZVVozTUhwT2FrVjVUV3BaZUFwT1JFbDVUWHBPWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlNja3RRZEhsR1VFcG1lWGRNZWxrM05Xa3lkVzVoUzFwVGNXWmhZMjloTnpGWk9GSnVORXR0Y2sxTFIyVllVemx4VldoQ2FsVUtjWFZRVWk5dFdsSmpNbHBQWlVNdmVYQlNOa1IzYzA1a2NFaHVhV3hDYWxKdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZXMXNlbEpwTm01Qll6UkdiRmRqVERkbVlsQnRkV3RSYm1oRU5IZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVLUVVSQ1IwRnBSVUZ5YkVGVmVtTjZNamh4Y2tzS01qVTBha0U1UTJSSVNHUjBkM2MxUm14TE1XeDJWV2RDWTBwMWJuRmxSVU5KVVVSMVUwVnNUa1pVYjJkWlkyczFSVTl1UzNCd0t5OUxaVXBsWVRnME1BcEhTa28zTDA1UlJsbG9lV3BxZHowOUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwSwogICAgc2VydmVyOiBodHRwczovLzEyNy4wLjAuMTo2NDQzCiAgbmFtZTogcGxhaW4KY29udGV4dHM6Ci0gY29udGV4dDoKICAgIGNsdXN0ZXI6IHBsYWluCiAgICB1c2VyOiBzeXN0ZW06a3ViZS1zY2hlZHVsZXJAcGxhaW4KICBuYW1lOiBzeXN0ZW06a3ViZS1zY2hlZHVsZXJAcGxhaW4KY3VycmVudC1jb250ZXh0OiBzeXN0ZW06a3ViZS1zY2hlZHVsZXJAcGxhaW4Ka2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IHN5c3RlbTprdWJlLXNjaGVkdWxlckBwbGFpbgogIHVzZXI6CiAgICBjbGllbnQtY2VydGlmaWNhdGUtZGF0YTogTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNVSnFSRU5EUVZSUFowRjNTVUpCWjBsVlJVNUhaa2xOYnpoVE56bFdXRFE1UVRGeWNqWXhWa04wUXk4d2QwTm5XVWxMYjFwSmVtb3dSVUYzU1hjS1JsUkZWRTFDUlVkQk1WVkZRWGhOUzJFelZtbGFXRXAxV2xoU2JHTjZRV1ZHZHpCNVRtcEZlVTFxYTNoT1JFVXpUWHBPWVVaM01IbE9la1Y1VFdwcmVBcE9SRWw1VFhwT1lVMURRWGhJYWtGalFtZE9Wa0pCVFZSR1dFNDFZek5TYkdKVWNISmtWMHBzVEZoT2FtRkhWbXRrVjNoc1kycENXazFDVFVkQ2VYRkhDbE5OTkRsQlowVkhRME54UjFOTk5EbEJkMFZJUVRCSlFVSkxPVXBrVm1aNWVuUlNTVlZYZG5KSFRWWmllRXBIWlVWcGNraDFNeXRITHpsVVMyUTBTekFLVnpnelNFaG1NMU5qWVRad1pFVXJTamRwZEc1WVpXRTNkM0JXT0dWemFreEZVV0k0TkZsd2NuWkRNRk5YZWtkcVZtcENWVTFCTkVkQk1WVmtSSGRGUWdvdmQxRkZRWGRKUm05RVFWUkNaMDVXU0ZOVlJVUkVRVXRDWjJkeVFtZEZSa0pSWTBSQmFrRk5RbWRPVmtoU1RVSkJaamhGUVdwQlFVMUNPRWRCTVZWa0NrbDNVVmxOUW1GQlJrcHdZekJaZFhCM1NFOUNXbFp1UXlzek1ubzFjbkJGU2pSUkswMUJiMGREUTNGSFUwMDBPVUpCVFVOQk1HTkJUVVZSUTBsQmNWTUtWVXhMYm5sS1RpdHhWVlpWTlhaYVZuWlVXbFZUWVN0MVptSnJlRTFKVEdVck5pdG1iRXRCT1VGcFFXNHJTV1pTUVhsa1QxcDZPR1p2WkhoaFRWY3hhZ296YmpKQmJWaEtPWHBMWTJGTlZGaDRZa0o2YTBkM1BUMEtMUzB0TFMxRlRrUWdRMFZTVkVsR1NVTkJWRVV0TFMwdExRbz0KICAgIGNsaWVudC1rZXktZGF0YTogTFMwdExTMUNSVWRKVGlCRlF5QlFVa2xXUVZSRklFdEZXUzB0TFMwdENrMUlZME5CVVVWRlNVWk9kamhHZWtoRmN6WkpZVlpVVjFCSmJYQkVibTlGYTAxWFFVc3ZlbnA1WlV0WVEwTXhPVnBHYzBodlFXOUhRME54UjFOTk5Ea0tRWGRGU0c5VlVVUlJaMEZGY2pCc01WWXZURTh4UldoU1lTdHpXWGhXZGtWcldqUlRTM05sTjJZMFlpOHhUWEF6WjNKU1lucGpZMlF2WkVwNGNuRnNNQXBVTkc1MVN6SmtaRFZ5ZGtOc1dIZzJlVTF6VWtKMmVtaHBiWFU0VEZKS1lrMVJQVDBLTFMwdExTMUZUa1FnUlVNZ1VGSkpWa0ZVUlNCTFJWa3RMUzB0TFFvPQo=
  metadata:
    annotations:
      hearth.dev/applied: e36a14ca812abc03aa9620cd
    creationTimestamp: "2026-12-29T14:22:33Z"
    labels:
      app.kubernetes.io/managed-by: hearth
      hearth.dev/tenant: plain
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:apiserver-etcd-client.crt: {}
          f:apiserver-etcd-client.key: {}
          f:apiserver-kubelet-client.crt: {}
          f:apiserver-kubelet-client.key: {}
          f:apiserver.crt: {}
          f:apiserver.key: {}
          f:ca.crt: {}
          f:controller-manager.conf: {}
          f:etcd-ca.crt: {}
          f:front-proxy-ca.crt: {}
          f:front-proxy-client.crt: {}
          f:front-proxy-client.key: {}
          f:konnectivity-server.conf: {}
          f:kube-controller-manager.crt: {}
          f:kube-controller-manager.key: {}
          f:kube-scheduler.crt: {}
          f:kube-scheduler.key: {}
          f:sa.pub: {}
          f:scheduler.conf: {}
        f:metadata:
          f:annotations:
            f:hearth.dev/applied: {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
            f:hearth.dev/tenant: {}
          f:ownerReferences:
            k:{"uid":"7039c715-b989-41e7-a6b6-aa68f91d490a"}: {}
      manager: hearth
      operation: Apply
      time: "2026-12-29T14:22:33Z"
    name: plain-certs
    namespace: test-7nh69m
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: plain
      uid: 7039c715-b989-41e7-a6b6-aa68f91d490a
    resourceVersion: "289"
    uid: e75b8129-9503-4a0e-9a93-199d2717f240
  type: Opaque
- data:
    authorization.yaml: YXBpVmVyc2lvbjogYXBpc2VydmVyLmNvbmZpZy5rOHMuaW8vdjFiZXRhMQphdXRob3JpemVyczoKLSBuYW1lOiBub2RlCiAgdHlwZTogTm9kZQotIG5hbWU6IHJiYWMKICB0eXBlOiBSQkFDCmtpbmQ6IEF1dGhvcml6YXRpb25Db25maWd1cmF0aW9uCg==
    egress.yaml: YXBpVmVyc2lvbjogYXBpc2VydmVyLms4cy5pby92MWJldGExCmVncmVzc1NlbGVjdGlvbnM6Ci0gY29ubmVjdGlvbjoKICAgIHByb3h5UHJvdG9jb2w6IEdSUEMKICAgIHRyYW5zcG9ydDoKICAgICAgdWRzOgogICAgICAgIHVkc05hbWU6IC9ydW4va29ubmVjdGl2aXR5L3NlcnZlci5zb2NrCiAgbmFtZTogY2x1c3RlcgpraW5kOiBFZ3Jlc3NTZWxlY3RvckNvbmZpZ3VyYXRpb24K
    encryption.yaml: YXBpVmVyc2lvbjogYXBpc2VydmVyLmNvbmZpZy5rOHMuaW8vdjEKa2luZDogRW5jcnlwdGlvbkNvbmZpZ3VyYXRpb24KcmVzb3VyY2VzOgotIHByb3ZpZGVyczoKICAtIHNlY3JldGJveDoKICAgICAga2V5czoKICAgICAgLSBuYW1lOiBrZXkxCiAgICAgICAgc2VjcmV0OiB2dTE1RHZmbHFTSU4yRWRnNXI0Y2JxYVNaUDFNeU5QSXFSUXJmWkZJK0VNPQogIHJlc291cmNlczoKICAtIHNlY3JldHMK
  metadata:
    annotations:
      hearth.dev/applied: 4916bc40c2abdf49040aa0c5
    creationTimestamp: "2026-12-29T14:22:33Z"
    labels:
      app.kubernetes.io/managed-by: hearth
      hearth.dev/tenant: plain
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:authorization.yaml: {}
          f:egress.yaml: {}
          f:encryption.yaml: {}
        f:metadata:
          f:annotations:
            f:hearth.dev/applied: {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
            f:hearth.dev/tenant: {}
          f:ownerReferences:
            k:{"uid":"7039c715-b989-41e7-a6b6-aa68f91d490a"}: {}
      manager: hearth
      operation: Apply
      time: "2026-12-29T14:22:33Z"
    name: plain-config
    namespace: test-7nh69m
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: plain
      uid: 7039c715-b989-41e7-a6b6-aa68f91d490a
    resourceVersion: "290"
    uid: 32ee0567-1b79-43ae-b559-3ba4dae4975e
  type: Opaque
- data:
    encryption-key: vu15DvflqSIN2Edg5r4cbqaSZP1MyNPIqRQrfZFI+EM=
    token: N09MREhYR1Q0UFEzS1VTWk1ETEEzTFZLS1E=
  metadata:
    annotations:
      hearth.dev/datastore: test-7nh69m-pnc
      hearth.dev/initialized: "true"
    creationTimestamp: "2026-12-29T14:22:33Z"
    labels:
      app.kubernetes.io/managed-by: hearth
      hearth.dev/tenant: plain
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:encryption-key: {}
          f:token: {}
        f:metadata:
          f:annotations:
            .: {}
            f:hearth.dev/datastore: {}
            f:hearth.dev/initialized: {}
          f:labels:
            .: {}
            f:app.kubernetes.io/managed-by: {}
            f:hearth.dev/tenant: {}
        f:type: {}
      manager: hearth
      operation: Update
      time: "2026-12-29T14:22:33Z"
    name: plain-datastore
    namespace: test-7nh69m
    resourceVersion: "278"
    uid: e37986f0-1054-4d75-9d04-62c0a37e613b
  type: Opaque
- data:
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJrakNDQVRlZ0F3SUJBZ0lVRGpGZ1p1bGxHNURGR1BaVW5oa294MGNmNU9zd0NnWUlLb1pJemowRUF3SXcKR1RFWE1CVUdBMVVFQXhNT1puSnZiblF0Y0hKdmVIa3RZMkV3SGhjTk1qWXhNakk1TVRReE56TXpXaGNOTXpZeApNakkyTVRReU1qTXpXakFaTVJjd0ZRWURWUVFERXc1bWNtOXVkQzF3Y205NGVTMWpZVEJaTUJNR0J5cUdTTTQ5CkFnRUdDQ3FHU000OUF3RUhBMElBQkFkVndVcVArd1UwVHd2dGZoQWRGejk2bW82Szh0ekJjTlBEL1h4MS85eHoKcSs5WjdGOXo4Mjd4M1hvRmVCdkdtemdLemV1Ly9iMTRqZmV4M1krRkJDcWpYVEJiTUE0R0ExVWREd0VCL3dRRQpBd0lDcERBUEJnTlZIUk1CQWY4RUJUQURBUUgvTUIwR0ExVWREZ1FXQkJTOFFITkt6YUpxREJNU05uVTA3QmY3CnRxVmFWREFaQmdOVkhSRUVFakFRZ2c1bWNtOXVkQzF3Y205NGVTMWpZVEFLQmdncWhrak9QUVFEQWdOSkFEQkcKQWlFQW11RW9kUlEwNmtnOWhueFJHRVYzeHd1REpxUHBpK2h6SlRQenRkRW1zcGtDSVFEa2V6TkVUTG9UMzZ0bgpib0pzMFFLRFRVSk9xRW9zdmhyT0dCRzFzQURQUUE9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSU9YS1YxeEhoV1V3YzNUanRsYktFM0lJN3ozQUIwOUpvUzkzMzZ3YUhiMjFvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFQjFYQlNvLzdCVFJQQysxK0VCMFhQM3Fham9yeTNNRncwOFA5ZkhYLzNIT3I3MW5zWDNQegpidkhkZWdWNEc4YWJPQXJONjcvOXZYaU45N0hkajRVRUtnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  metadata:
    creationTimestamp: "2026-12-29T14:22:33Z"
    labels:
      app.kubernetes.io/managed-by: hearth
      hearth.dev/tenant: plain
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:tls.crt: {}
          f:tls.key: {}
        f:metadata:
          f:labels:
            .: {}
            f:app.kubernetes.io/managed-by: {}
            f:hearth.dev/tenant: {}
        f:type: {}
      manager: hearth
      operation: Update
      time: "2026-12-29T14:22:33Z"
    name: plain-proxy
    namespace: test-7nh69m
    resourceVersion: "261"
    uid: 1da972a0-9b40-4963-8f02-790b733745a4
  type: Opaque
- data:
    tls.crt: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFZWZBTlpSbEE5Skd5bnZSOStPaVMydUZXYUdqdwozM1U5NVRoNWRJMzRZZTk3VHIvS0ZLTldUekxTVDB5aklOS285LzZnU3lHYUxGdmdPNExucklQTkpnPT0KLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCg==
    tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUVmV0xPMWRPeXo5NzZUZFB2UHJYd3IrUmZlOC9Sb2U4bWJKZDV1dlFwMkxvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFZWZBTlpSbEE5Skd5bnZSOStPaVMydUZXYUdqdzMzVTk1VGg1ZEkzNFllOTdUci9LRktOVwpUekxTVDB5aklOS285LzZnU3lHYUxGdmdPNExucklQTkpnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  metadata:
    creationTimestamp: "2026-12-29T14:22:33Z"
    labels:
      app.kubernetes.io/managed-by: hearth
      hearth.dev/tenant: plain
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:tls.crt: {}
          f:tls.key: {}
        f:metadata:
          f:labels:
            .: {}
            f:app.kubernetes.io/managed-by: {}
            f:hearth.dev/tenant: {}
        f:type: {}
      manager: hearth
      operation: Update
      time: "2026-12-29T14:22:33Z"
    name: plain-sa
    namespace: test-7nh69m
    resourceVersion: "263"
    uid: bb086ea6-68a2-4f23-b6ad-0dad721db7c1
  type: Opaque
service:
  metadata:
    annotations:
      hearth.dev/applied: c922fc04828f19f8cb0caf66
    creationTimestamp: "2026-12-29T14:22:33Z"
    labels:
      app.kubernetes.io/managed-by: hearth
      hearth.dev/tenant: plain
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:hearth.dev/applied: {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
            f:hearth.dev/tenant: {}
          f:ownerReferences:
            k:{"uid":"7039c715-b989-41e7-a6b6-aa68f91d490a"}: {}
        f:spec:
          f:ports:
            k:{"port":6443,"protocol":"TCP"}:
              .: {}
              f:name: {}
              f:port: {}
              f:protocol: {}
              f:targetPort: {}
          f:selector: {}
          f:type: {}
      manager: hearth
      operation: Apply
      time: "2026-12-29T14:22:33Z"
    name: plain
    namespace: test-7nh69m
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: plain
      uid: 7039c715-b989-41e7-a6b6-aa68f91d490a
    resourceVersion: "271"
    uid: a7ee04fa-85d9-4242-b97b-ab6d57792c1b
  spec:
    clusterIP: 127.234.160.86
    clusterIPs:
    - 127.234.160.86
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - name: https
      port: 6443
      protocol: TCP
      targetPort: 6443
    selector:
      app.kubernetes.io/component: control-plane
      app.kubernetes.io/managed-by: hearth
      hearth.dev/tenant: plain
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
tenant:
  metadata:
    annotations:
      hearth.dev/initialized: "true"
    creationTimestamp: "2026-12-29T14:22:33Z"
    finalizers:
    - hearth.dev/finalizer
    generation: 1
    managedFields:
    - apiVersion: hearth.dev/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          .: {}
          f:dataStoreRef:
            .: {}
            f:name: {}
          f:deletionPolicy: {}
          f:replicas: {}
          f:version: {}
      manager: compat.test
      operation: Update
      time: "2026-12-29T14:22:33Z"
    - apiVersion: hearth.dev/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:hearth.dev/initialized: {}
          f:finalizers:
            .: {}
            v:"hearth.dev/finalizer": {}
      manager: hearth
      operation: Update
      time: "2026-12-29T14:22:33Z"
    - apiVersion: hearth.dev/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:acceptedSpec: {}
          f:adminKubeconfig:
            .: {}
            f:fingerprint: {}
            f:observedGeneration: {}
            f:state: {}
            f:unprovenSince: {}
          f:availableReplicas: {}
          f:certificates:
            .: {}
            f:nextExpiry: {}
            f:nextRenewal: {}
          f:conditions:
            .: {}
            k:{"type":"AddonsReady"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"AdminKubeconfigReady"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"AuthWebhooksReady"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Available"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"BackupCurrent"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"BootstrapReady"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"CertificatesReady"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"ControllersReady"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"DataStoreReady"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Paused"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Ready"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"RolledOut"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"RollingOut"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"RouteReady"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"ScalingDown"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"ScalingUp"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"WorkersConnected"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
          f:endpoint:
            .: {}
            f:host: {}
            f:port: {}
          f:externalManagedControlPlane: {}
          f:network:
            .: {}
            f:clusterDomain: {}
            f:podCIDRs: {}
            f:serviceCIDRs: {}
          f:observedGeneration: {}
          f:readyReplicas: {}
          f:replicas: {}
          f:selector: {}
          f:storage:
            .: {}
            f:dataStore: {}
            f:id: {}
          f:upToDateReplicas: {}
      manager: hearth
      operation: Update
      subresource: status
      time: "2026-12-29T14:22:33Z"
    name: plain
    namespace: test-7nh69m
    resourceVersion: "323"
    uid: 7039c715-b989-41e7-a6b6-aa68f91d490a
  spec:
    dataStoreRef:
      name: test-7nh69m-pnc
    deletionPolicy: Delete
    replicas: 2
    version: v1.34.3
  status:
    acceptedSpec: sha256:a91be3c4280b116abe2e5e2cd43be3f5850ea8b9392773da9da73e724dcaf430
    adminKubeconfig:
      fingerprint: sha256:fa75800257da3afdf69762c9ab3f4ed086ee374d1a7fbf8ae136c806db088170
      observedGeneration: 1
      state: Suspended
      unprovenSince: "2026-12-29T14:22:33.000000Z"
    availableReplicas: 0
    certificates:
      nextExpiry: "2027-12-29T14:22:33Z"
      nextRenewal: "2027-08-27T05:06:45Z"
    conditions:
    - lastTransitionTime: "2026-12-29T14:22:33Z"
      message: 'BootstrapReady: no replica is ready; RolledOut says why'
      observedGeneration: 1
      reason: NoReadyReplica
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-29T14:22:33Z"
      message: 'RolledOut: pods with the current template are starting'
      observedGeneration: 1
      reason: RollingOut
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-12-29T14:22:33Z"
      message: ""
      observedGeneration: 1
      reason: NotRollingOut
      status: "False"
      type: RollingOut
    - lastTransitionTime: "2026-12-29T14:22:33Z"
      message: ""
      observedGeneration: 1
      reason: NotScalingDown
      status: "False"
      type: ScalingDown
    - lastTransitionTime: "2026-12-29T14:22:33Z"
      message: 0 of 2 replicas are up to date
      observedGeneration: 1
      reason: ScalingUp
      status: "True"
      type: ScalingUp
    - lastTransitionTime: "2026-12-29T14:22:33Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 1
      reason: NoReadyReplica
      status: "False"
      type: AddonsReady
    - lastTransitionTime: "2026-12-29T14:22:33Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 1
      reason: NoReadyReplica
      status: "False"
      type: AdminKubeconfigReady
    - lastTransitionTime: "2026-12-29T14:22:33Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 1
      reason: NoReadyReplica
      status: "False"
      type: AuthWebhooksReady
    - lastTransitionTime: "2026-12-29T14:22:33Z"
      message: nothing is backed up, because the namespace test-7pnvg6 has no BackupStore
        called default that allows this one
      observedGeneration: 1
      reason: NoBackupStore
      status: "False"
      type: BackupCurrent
    - lastTransitionTime: "2026-12-29T14:22:33Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 1
      reason: NoReadyReplica
      status: "False"
      type: BootstrapReady
    - lastTransitionTime: "2026-12-29T14:22:33Z"
      message: every certificate is valid and matches the spec
      observedGeneration: 1
      reason: Issued
      status: "True"
      type: CertificatesReady
    - lastTransitionTime: "2026-12-29T14:22:33Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 1
      reason: NoReadyReplica
      status: "False"
      type: ControllersReady
    - lastTransitionTime: "2026-12-29T14:22:33Z"
      message: the tenant has its own user and prefix in the DataStore test-7nh69m-pnc
      observedGeneration: 1
      reason: Provisioned
      status: "True"
      type: DataStoreReady
    - lastTransitionTime: "2026-12-29T14:22:33Z"
      message: pods with the current template are starting
      observedGeneration: 1
      reason: RollingOut
      status: "False"
      type: RolledOut
    - lastTransitionTime: "2026-12-29T14:22:33Z"
      message: the tenant asks for no Gateway
      observedGeneration: 1
      reason: NoGateway
      status: "True"
      type: RouteReady
    - lastTransitionTime: "2026-12-29T14:22:33Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 1
      reason: NoReadyReplica
      status: "False"
      type: WorkersConnected
    - lastTransitionTime: "2026-12-29T14:22:33Z"
      message: ""
      observedGeneration: 1
      reason: NotPaused
      status: "False"
      type: Paused
    endpoint:
      host: 127.234.160.86
      port: 6443
    externalManagedControlPlane: true
    network:
      clusterDomain: cluster.local
      podCIDRs:
      - 10.244.0.0/16
      serviceCIDRs:
      - 10.96.0.0/16
    observedGeneration: 1
    readyReplicas: 0
    replicas: 1
    selector: app.kubernetes.io/component=control-plane,app.kubernetes.io/managed-by=hearth,hearth.dev/tenant=plain
    storage:
      dataStore: test-7nh69m-pnc
      id: tb520815b5b70df79d3651668540d21e
    upToDateReplicas: 0
