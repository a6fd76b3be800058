# Recorded by make compat-fixtures. Its keys were made for this file, and guard nothing.
dataStoreUID: 0ad5166e-b38e-49e6-91b9-4d9cd13030f3
deployment:
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      hearth.dev/applied: 9c546cea0a081cc07bd9225a
    creationTimestamp: "2026-12-29T15:41:45Z"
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
            k:{"uid":"5855708f-fe6f-4867-8a20-30466f48c700"}: {}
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
      time: "2026-12-29T15:41:45Z"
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
      time: "2026-12-29T15:41:45Z"
    name: plain
    namespace: test-9pp6vv
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: plain
      uid: 5855708f-fe6f-4867-8a20-30466f48c700
    resourceVersion: "314"
    uid: ae770106-2269-4e9a-b3bf-268e9bb602be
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
          hearth.dev/certificates-checksum: 9db9991bf680e48d26da4266b9818f5d
          hearth.dev/config-checksum: 295f9c754b930d22cafcfda55d8953a7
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
          - --etcd-servers=https://127.26.68.1:2379
          - --etcd-prefix=/tde4f67470ea4d0f4424aca8e3a6299d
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
    - lastTransitionTime: "2026-12-29T15:41:45Z"
      lastUpdateTime: "2026-12-29T15:41:45Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-29T15:41:45Z"
      lastUpdateTime: "2026-12-29T15:41:45Z"
      message: ReplicaSet "plain-554b777454" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
    observedGeneration: 1
    replicas: 2
    terminatingReplicas: 0
    unavailableReplicas: 2
    updatedReplicas: 2
etcd:
  /tde4f67470ea4d0f4424aca8e3a6299d/_hearth/claims/5855708f-fe6f-4867-8a20-30466f48c700: '{"namespace":"test-9pp6vv","name":"plain","dataStoreUID":"0ad5166e-b38e-49e6-91b9-4d9cd13030f3"}'
  /tde4f67470ea4d0f4424aca8e3a6299d/_hearth/marker: '{"network":{"serviceCIDRs":["10.96.0.0/16"],"podCIDRs":["10.244.0.0/16"],"clusterDomain":"cluster.local"}}'
etcdEndpoint: https://127.26.68.1:2379
secrets:
- data:
    spec.json: eyJzcGVjIjp7InZlcnNpb24iOiJ2MS4zNC4zIn19
  metadata:
    annotations:
      hearth.dev/applied: 2e0431155f998205ad8f51bf
    creationTimestamp: "2026-12-29T15:41:45Z"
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
            k:{"uid":"5855708f-fe6f-4867-8a20-30466f48c700"}: {}
      manager: hearth
      operation: Apply
      time: "2026-12-29T15:41:45Z"
    name: plain-accepted-spec
    namespace: test-9pp6vv
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: plain
      uid: 5855708f-fe6f-4867-8a20-30466f48c700
    resourceVersion: "268"
    uid: 0fbbc5ec-416b-4e5b-ab90-674e7693bf95
  type: Opaque
- data:
    admin.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb1ZFTkRRVk4xWjBGM1NVSkJaMGxWVEVRMGJIbE9WMm96WWxwUFNHSk5lV1pKTldJMk5rMW5OVU56ZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFhM2hPVkUweVRrUldZVVozTUhwT2FrVjVUV3BaZUFwT1ZGRjRUa1JXWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlNjMnR1Y0ZGMldtSkdZa1J6T1hadmJHZFNWVVFyVG5ZM05UZG9iMWRyTTJaaWRrdHpWMEZuTTJOaFMxZzRaeXRtTTBSaldWTUtaRzg0VGtwNVVsVjBTRFoxSzNKRk5WVm1UR2RvWmpOcWNtZE9NREJXY2twdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZXOVRRV1V2Ym5oM1ozcHRjM1pVVWt4Q0wydHljbGRrYkc1d05IZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVKUVVSQ1JrRnBSVUZ1U0hsRE9FbGtTbUZVWVVNS1QzZHhTR3hIYWtJeVkzTXJOMmRDVDBkTFJXeElXbmxFWkZkcFkxbzNaME5KUldjeGJYcDBMMnRIZDJKeWMyd3dRelJ4U1hoSE1tNTNWMFVyVWpBNVdRcG9aMUp4WmpWemVFbFZhbkFLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89CiAgICBzZXJ2ZXI6IGh0dHBzOi8vMTI3LjI2LjY1LjY5OjY0NDMKICBuYW1lOiBwbGFpbgpjb250ZXh0czoKLSBjb250ZXh0OgogICAgY2x1c3RlcjogcGxhaW4KICAgIHVzZXI6IGt1YmVybmV0ZXMtYWRtaW5AcGxhaW4KICBuYW1lOiBrdWJlcm5ldGVzLWFkbWluQHBsYWluCmN1cnJlbnQtY29udGV4dDoga3ViZXJuZXRlcy1hZG1pbkBwbGFpbgpraW5kOiBDb25maWcKdXNlcnM6Ci0gbmFtZToga3ViZXJuZXRlcy1hZG1pbkBwbGFpbgogIHVzZXI6CiAgICBjbGllbnQtY2VydGlmaWNhdGUtZGF0YTogTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNVSnhWRU5EUVZVclowRjNTVUpCWjBsVlFVcEdha3N2WlRaVWEyd3diRm81V2xKS1p6aGtNVk56VUZGemQwTm5XVWxMYjFwSmVtb3dSVUYzU1hjS1JsUkZWRTFDUlVkQk1WVkZRWGhOUzJFelZtbGFXRXAxV2xoU2JHTjZRV1ZHZHpCNVRtcEZlVTFxYTNoT1ZFMHlUa1JXWVVaM01IbE9la1Y1VFdwcmVBcE9WRkY0VGtSV1lVMUVkM2hJZWtGa1FtZE9Wa0pCYjFSR2JYUXhXVzFXYUZwSE1EWlpNbmd4WXpOU2JHTnBNV2hhUnpGd1ltNU5lRWRVUVZoQ1owNVdDa0pCVFZSRlIzUXhXVzFXZVdKdFZqQmFXRTEwV1ZkU2RHRlhOSGRYVkVGVVFtZGpjV2hyYWs5UVVVbENRbWRuY1docmFrOVFVVTFDUW5kT1EwRkJWRVFLZG5KTFRGYzFXbGxzYjNoR1VXMTVZbFIzV0ZSbVpFeFRhV052ZDFrelVXOHZRWEpPZDJwRk1rTk1UM1ExWWpkeldXbzVjazE1VVVob1lreEtOWFpuVGdwV2FYQkdRMDlQTVM4MGMyZGxNSGw0UW1KTVlXOHhXWGRXUkVGUFFtZE9Wa2hST0VKQlpqaEZRa0ZOUTBKaFFYZEZkMWxFVmxJd2JFSkJkM2REWjFsSkNrdDNXVUpDVVZWSVFYZEpkMFJCV1VSV1VqQlVRVkZJTDBKQlNYZEJSRUZtUW1kT1ZraFRUVVZIUkVGWFowSlRhRWxDTnl0bVNFTkVUMkY1T1U1RmMwZ0tLMU4xZEZveVYyVnVha0ZMUW1kbmNXaHJhazlRVVZGRVFXZE9TVUZFUWtaQmFVSTVTVmxIZEN0dVZrVnpVVlpzUm05cU1uTklkRUZPZFZKMFYwTlBSd3BYVWxsVVFuazROVW8zZFM5SmQwbG9RVTlZVVZOV2NTOWpjV0kxTTFOaWRWaG1hVWxoWjI4eFZsbHVjVkJtSzI5TVJtSkxiR3hTVFUxaFF5c0tMUzB0TFMxRlRrUWdRMFZTVkVsR1NVTkJWRVV0TFMwdExRbz0KICAgIGNsaWVudC1rZXktZGF0YTogTFMwdExTMUNSVWRKVGlCRlF5QlFVa2xXUVZSRklFdEZXUzB0TFMwdENrMUlZME5CVVVWRlNVVnlPRzkxTTJOMVFuSnVRVmhUWVZGVGVWZGhTblZtWWxBMlJDc3pUblJLY21KQ1JGbEJlSFJRTVVKdlFXOUhRME54UjFOTk5Ea0tRWGRGU0c5VlVVUlJaMEZGZHpjMmVXa3hkVmRYU21GTlVsVktjMjB3T0VZd016TlRNRzl1UzAxSFRqQkxVSGRMZW1OSmVFNW5hWHB5WlZjck4wZEpMd3BoZWsxclFqUlhlWGxsWWpSRVZsbHhVbEZxYW5SbUsweEpTSFJOYzFGWGVUSm5QVDBLTFMwdExTMUZUa1FnUlVNZ1VGSkpWa0ZVUlNCTFJWa3RMUzB0TFFvPQo=
    admin.svc: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb1ZFTkRRVk4xWjBGM1NVSkJaMGxWVEVRMGJIbE9WMm96WWxwUFNHSk5lV1pKTldJMk5rMW5OVU56ZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFhM2hPVkUweVRrUldZVVozTUhwT2FrVjVUV3BaZUFwT1ZGRjRUa1JXWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlNjMnR1Y0ZGMldtSkdZa1J6T1hadmJHZFNWVVFyVG5ZM05UZG9iMWRyTTJaaWRrdHpWMEZuTTJOaFMxZzRaeXRtTTBSaldWTUtaRzg0VGtwNVVsVjBTRFoxSzNKRk5WVm1UR2RvWmpOcWNtZE9NREJXY2twdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZXOVRRV1V2Ym5oM1ozcHRjM1pVVWt4Q0wydHljbGRrYkc1d05IZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVKUVVSQ1JrRnBSVUZ1U0hsRE9FbGtTbUZVWVVNS1QzZHhTR3hIYWtJeVkzTXJOMmRDVDBkTFJXeElXbmxFWkZkcFkxbzNaME5KUldjeGJYcDBMMnRIZDJKeWMyd3dRelJ4U1hoSE1tNTNWMFVyVWpBNVdRcG9aMUp4WmpWemVFbFZhbkFLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89CiAgICBzZXJ2ZXI6IGh0dHBzOi8vcGxhaW4udGVzdC05cHA2dnYuc3ZjOjY0NDMKICBuYW1lOiBwbGFpbgpjb250ZXh0czoKLSBjb250ZXh0OgogICAgY2x1c3RlcjogcGxhaW4KICAgIHVzZXI6IGt1YmVybmV0ZXMtYWRtaW5AcGxhaW4KICBuYW1lOiBrdWJlcm5ldGVzLWFkbWluQHBsYWluCmN1cnJlbnQtY29udGV4dDoga3ViZXJuZXRlcy1hZG1pbkBwbGFpbgpraW5kOiBDb25maWcKdXNlcnM6Ci0gbmFtZToga3ViZXJuZXRlcy1hZG1pbkBwbGFpbgogIHVzZXI6CiAgICBjbGllbnQtY2VydGlmaWNhdGUtZGF0YTogTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNVSnhWRU5EUVZVclowRjNTVUpCWjBsVlFVcEdha3N2WlRaVWEyd3diRm81V2xKS1p6aGtNVk56VUZGemQwTm5XVWxMYjFwSmVtb3dSVUYzU1hjS1JsUkZWRTFDUlVkQk1WVkZRWGhOUzJFelZtbGFXRXAxV2xoU2JHTjZRV1ZHZHpCNVRtcEZlVTFxYTNoT1ZFMHlUa1JXWVVaM01IbE9la1Y1VFdwcmVBcE9WRkY0VGtSV1lVMUVkM2hJZWtGa1FtZE9Wa0pCYjFSR2JYUXhXVzFXYUZwSE1EWlpNbmd4WXpOU2JHTnBNV2hhUnpGd1ltNU5lRWRVUVZoQ1owNVdDa0pCVFZSRlIzUXhXVzFXZVdKdFZqQmFXRTEwV1ZkU2RHRlhOSGRYVkVGVVFtZGpjV2hyYWs5UVVVbENRbWRuY1docmFrOVFVVTFDUW5kT1EwRkJWRVFLZG5KTFRGYzFXbGxzYjNoR1VXMTVZbFIzV0ZSbVpFeFRhV052ZDFrelVXOHZRWEpPZDJwRk1rTk1UM1ExWWpkeldXbzVjazE1VVVob1lreEtOWFpuVGdwV2FYQkdRMDlQTVM4MGMyZGxNSGw0UW1KTVlXOHhXWGRXUkVGUFFtZE9Wa2hST0VKQlpqaEZRa0ZOUTBKaFFYZEZkMWxFVmxJd2JFSkJkM2REWjFsSkNrdDNXVUpDVVZWSVFYZEpkMFJCV1VSV1VqQlVRVkZJTDBKQlNYZEJSRUZtUW1kT1ZraFRUVVZIUkVGWFowSlRhRWxDTnl0bVNFTkVUMkY1T1U1RmMwZ0tLMU4xZEZveVYyVnVha0ZMUW1kbmNXaHJhazlRVVZGRVFXZE9TVUZFUWtaQmFVSTVTVmxIZEN0dVZrVnpVVlpzUm05cU1uTklkRUZPZFZKMFYwTlBSd3BYVWxsVVFuazROVW8zZFM5SmQwbG9RVTlZVVZOV2NTOWpjV0kxTTFOaWRWaG1hVWxoWjI4eFZsbHVjVkJtSzI5TVJtSkxiR3hTVFUxaFF5c0tMUzB0TFMxRlRrUWdRMFZTVkVsR1NVTkJWRVV0TFMwdExRbz0KICAgIGNsaWVudC1rZXktZGF0YTogTFMwdExTMUNSVWRKVGlCRlF5QlFVa2xXUVZSRklFdEZXUzB0TFMwdENrMUlZME5CVVVWRlNVVnlPRzkxTTJOMVFuSnVRVmhUWVZGVGVWZGhTblZtWWxBMlJDc3pUblJLY21KQ1JGbEJlSFJRTVVKdlFXOUhRME54UjFOTk5Ea0tRWGRGU0c5VlVVUlJaMEZGZHpjMmVXa3hkVmRYU21GTlVsVktjMjB3T0VZd016TlRNRzl1UzAxSFRqQkxVSGRMZW1OSmVFNW5hWHB5WlZjck4wZEpMd3BoZWsxclFqUlhlWGxsWWpSRVZsbHhVbEZxYW5SbUsweEpTSFJOYzFGWGVUSm5QVDBLTFMwdExTMUZUa1FnUlVNZ1VGSkpWa0ZVUlNCTFJWa3RMUzB0TFFvPQo=
  metadata:
    annotations:
      hearth.dev/applied: 4798a735fa64903460be5352
    creationTimestamp: "2026-12-29T15:41:45Z"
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
            k:{"uid":"5855708f-fe6f-4867-8a20-30466f48c700"}: {}
      manager: hearth
      operation: Apply
      time: "2026-12-29T15:41:45Z"
    name: plain-admin-kubeconfig
    namespace: test-9pp6vv
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: plain
      uid: 5855708f-fe6f-4867-8a20-30466f48c700
    resourceVersion: "282"
    uid: f4334806-077e-43ca-9ecd-4b32c1ebbaef
  type: Opaque
- data:
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJoVENDQVN1Z0F3SUJBZ0lVTEQ0bHlOV2ozYlpPSGJNeWZJNWI2Nk1nNUNzd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qa3hOVE0yTkRWYUZ3MHpOakV5TWpZeApOVFF4TkRWYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFSc2tucFF2WmJGYkRzOXZvbGdSVUQrTnY3NTdob1drM2ZidktzV0FnM2NhS1g4ZytmM0RjWVMKZG84Tkp5UlV0SDZ1K3JFNVVmTGdoZjNqcmdOMDBWckpvMWt3VnpBT0JnTlZIUThCQWY4RUJBTUNBcVF3RHdZRApWUjBUQVFIL0JBVXdBd0VCL3pBZEJnTlZIUTRFRmdRVW9TQWUvbnh3Z3ptc3ZUUkxCL2tycldkbG5wNHdGUVlEClZSMFJCQTR3RElJS2EzVmlaWEp1WlhSbGN6QUtCZ2dxaGtqT1BRUURBZ05JQURCRkFpRUFuSHlDOElkSmFUYUMKT3dxSGxHakIyY3MrN2dCT0dLRWxIWnlEZFdpY1o3Z0NJRWcxbXp0L2tHd2Jyc2wwQzRxSXhHMm53V0UrUjA5WQpoZ1JxZjVzeElVanAKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUVIU3hZS3dhaDl0UXIxZjQwS3VJVHVWYS93Z2ZheVU1VkFVSGlEMDVheitvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFYkpKNlVMMld4V3c3UGI2SllFVkEvamIrK2U0YUZwTjMyN3lyRmdJTjNHaWwvSVBuOXczRwpFbmFQRFNja1ZMUitydnF4T1ZIeTRJWDk0NjREZE5GYXlRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  metadata:
    creationTimestamp: "2026-12-29T15:41:45Z"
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
      time: "2026-12-29T15:41:45Z"
    name: plain-ca
    namespace: test-9pp6vv
    resourceVersion: "260"
    uid: 23b6fd8c-00ba-4316-ab3e-3a81c4573285
  type: cluster.x-k8s.io/secret
- data:
    apiserver-etcd-client.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJsVENDQVR1Z0F3SUJBZ0lVT3MwNlBWdnFuQ1JaUVpjTnA1a0VLZnZaY0tZd0NnWUlLb1pJemowRUF3SXcKRWpFUU1BNEdBMVVFQXhNSFpYUmpaQzFqWVRBZUZ3MHlOakV5TWpreE5UTTJORFZhRncweU56RXlNamt4TlRReApORFZhTUNzeEtUQW5CZ05WQkFNVElIUmtaVFJtTmpjME56QmxZVFJrTUdZME5ESTBZV05oT0dVellUWXlPVGxrCk1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRWhYdll6Y210WS9TMXR5WkY2R0w1NUFPcjJrbkMKdGtYdHU4U2hqWm01TEhvTXBVSHNJNHVjMnh3Q1dhNGx6WGdoaDRTeVdFNFR1S1JxaTBpN1ltU0JBNk5XTUZRdwpEZ1lEVlIwUEFRSC9CQVFEQWdXZ01CTUdBMVVkSlFRTU1Bb0dDQ3NHQVFVRkJ3TUNNQXdHQTFVZEV3RUIvd1FDCk1BQXdId1lEVlIwakJCZ3dGb0FVMWJ4dHU2S0N0NGhXYURuTzNJV2tVUVhHRDFJd0NnWUlLb1pJemowRUF3SUQKU0FBd1JRSWhBTm8yU2hBL3UzWTNxb1hjZG5kT1pucDJ0ekQrM0hUS3hyUy9IWEdlTWVPVEFpQXVxeEpqdW5ucwp6Q3RGdU16OUQwaWVPbGFPenBVRSs0eWhVaGRyQ25rSlNBPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    apiserver-etcd-client.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUhzYjRCTCttZ3hDUWIvWStXVG5zVG1FTVlpSkQ1UkQxQlFIalFpRkI1SUlvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFaFh2WXpjbXRZL1MxdHlaRjZHTDU1QU9yMmtuQ3RrWHR1OFNoalptNUxIb01wVUhzSTR1YwoyeHdDV2E0bHpYZ2hoNFN5V0U0VHVLUnFpMGk3WW1TQkF3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    apiserver-kubelet-client.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJsVENDQVR1Z0F3SUJBZ0lVYjlWaU5MVVZlZVB5VTBtMm4zeTFOVXdPWjlZd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qa3hOVE0yTkRWYUZ3MHlOekV5TWpreApOVFF4TkRWYU1DZ3hKakFrQmdOVkJBTVRIV3QxWW1VdFlYQnBjMlZ5ZG1WeUxXdDFZbVZzWlhRdFkyeHBaVzUwCk1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRTlYTCtNSWdmbHpKY3BKbWtqc3paNVdrVVRkUVIKRTYzdGdHV3dxdThjeS9OZnpGZjB2a3o2VVJPdG9rSjdOajNYZG0yUjkwbDRrTC9uRnpuSWdMY21QNk5XTUZRdwpEZ1lEVlIwUEFRSC9CQVFEQWdXZ01CTUdBMVVkSlFRTU1Bb0dDQ3NHQVFVRkJ3TUNNQXdHQTFVZEV3RUIvd1FDCk1BQXdId1lEVlIwakJCZ3dGb0FVb1NBZS9ueHdnem1zdlRSTEIva3JyV2RsbnA0d0NnWUlLb1pJemowRUF3SUQKU0FBd1JRSWdWSDd3cHk0SlJPQWcxa0U5SlBjYmpDZTBhMzBHeGlXT3h6RHVkKzJpSUljQ0lRQ2Z2VGIrdmordAplWWRXaFR0S0RZOU4zL1p4TC93a3ZMeERhYjVtWGU4b1pBPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    apiserver-kubelet-client.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUpNd1hRRXFEUlNaOVRwUWt0QlJaSzUzRGw5Rkp2VTgxMGU4SVh4WE1jckVvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFOVhMK01JZ2ZsekpjcEpta2pzelo1V2tVVGRRUkU2M3RnR1d3cXU4Y3kvTmZ6RmYwdmt6NgpVUk90b2tKN05qM1hkbTJSOTBsNGtML25Gem5JZ0xjbVB3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    apiserver.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUNZVENDQWdlZ0F3SUJBZ0lVVjJKQzRpWnFJYVAxSDJYNndQTXBKTGxlWjFnd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qa3hOVE0yTkRWYUZ3MHlOekV5TWpreApOVFF4TkRWYU1Ca3hGekFWQmdOVkJBTVREbXQxWW1VdFlYQnBjMlZ5ZG1WeU1Ga3dFd1lIS29aSXpqMENBUVlJCktvWkl6ajBEQVFjRFFnQUVLYjhOTHBFN0ZHU3dMeUpTbWQxNWtwbW0vT3FYS1RZS3BURDhKVThCSDk0OVZ4WksKUDB0M2FrVkZwRVFUdUZEUUgvNVFPTVFzUWt4dnhhSTRBYzJHdmFPQ0FTOHdnZ0VyTUE0R0ExVWREd0VCL3dRRQpBd0lGb0RBVEJnTlZIU1VFRERBS0JnZ3JCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4R0ExVWRJd1FZCk1CYUFGS0VnSHY1OGNJTTVyTDAwU3dmNUs2MW5aWjZlTUlIVUJnTlZIUkVFZ2N3d2djbUNDbXQxWW1WeWJtVjAKWlhPQ0VtdDFZbVZ5Ym1WMFpYTXVaR1ZtWVhWc2RJSVdhM1ZpWlhKdVpYUmxjeTVrWldaaGRXeDBMbk4yWTRJawphM1ZpWlhKdVpYUmxjeTVrWldaaGRXeDBMbk4yWXk1amJIVnpkR1Z5TG14dlkyRnNnZ2xzYjJOaGJHaHZjM1NDCkZYQnNZV2x1TG5SbGMzUXRPWEJ3Tm5aMkxuTjJZNElqY0d4aGFXNHVkR1Z6ZEMwNWNIQTJkbll1YzNaakxtTnMKZFhOMFpYSXViRzlqWVd5SEJBcGdBQUdIQkg4QUFBR0hCSDhhUVVXSEVBQUFBQUFBQUFBQUFBQUFBQUFBQUFFdwpDZ1lJS29aSXpqMEVBd0lEU0FBd1JRSWhBSnJnc0xaSS9TL3RVN0NSaHF3MWlwZC9MbEhpZlFyWVZQMEg5cjhDCjdBRm5BaUE3ODRqaklkdkxZdnFFQ21SSkxhd24veDhTYzNIVFJtTERBVTEvVGZ0bk9BPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    apiserver.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUdzRzVqenFYRnpTSTJpelpSUW5hQlNuNENtbXZSSURhdXlxTEVzemJWMnRvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFS2I4TkxwRTdGR1N3THlKU21kMTVrcG1tL09xWEtUWUtwVEQ4SlU4Qkg5NDlWeFpLUDB0Mwpha1ZGcEVRVHVGRFFILzVRT01Rc1FreHZ4YUk0QWMyR3ZRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJoVENDQVN1Z0F3SUJBZ0lVTEQ0bHlOV2ozYlpPSGJNeWZJNWI2Nk1nNUNzd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qa3hOVE0yTkRWYUZ3MHpOakV5TWpZeApOVFF4TkRWYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFSc2tucFF2WmJGYkRzOXZvbGdSVUQrTnY3NTdob1drM2ZidktzV0FnM2NhS1g4ZytmM0RjWVMKZG84Tkp5UlV0SDZ1K3JFNVVmTGdoZjNqcmdOMDBWckpvMWt3VnpBT0JnTlZIUThCQWY4RUJBTUNBcVF3RHdZRApWUjBUQVFIL0JBVXdBd0VCL3pBZEJnTlZIUTRFRmdRVW9TQWUvbnh3Z3ptc3ZUUkxCL2tycldkbG5wNHdGUVlEClZSMFJCQTR3RElJS2EzVmlaWEp1WlhSbGN6QUtCZ2dxaGtqT1BRUURBZ05JQURCRkFpRUFuSHlDOElkSmFUYUMKT3dxSGxHakIyY3MrN2dCT0dLRWxIWnlEZFdpY1o3Z0NJRWcxbXp0L2tHd2Jyc2wwQzRxSXhHMm53V0UrUjA5WQpoZ1JxZjVzeElVanAKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    controller-manager.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb1ZFTkRRVk4xWjBGM1NVSkJaMGxWVEVRMGJIbE9WMm96WWxwUFNHSk5lV1pKTldJMk5rMW5OVU56ZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFhM2hPVkUweVRrUldZVVozTUhwT2FrVjVUV3BaZUFwT1ZGRjRUa1JXWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlNjMnR1Y0ZGMldtSkdZa1J6T1hadmJHZFNWVVFyVG5ZM05UZG9iMWRyTTJaaWRrdHpWMEZuTTJOaFMxZzRaeXRtTTBSaldWTUtaRzg0VGtwNVVsVjBTRFoxSzNKRk5WVm1UR2RvWmpOcWNtZE9NREJXY2twdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZXOVRRV1V2Ym5oM1ozcHRjM1pVVWt4Q0wydHljbGRrYkc1d05IZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVKUVVSQ1JrRnBSVUZ1U0hsRE9FbGtTbUZVWVVNS1QzZHhTR3hIYWtJeVkzTXJOMmRDVDBkTFJXeElXbmxFWkZkcFkxbzNaME5KUldjeGJYcDBMMnRIZDJKeWMyd3dRelJ4U1hoSE1tNTNWMFVyVWpBNVdRcG9aMUp4WmpWemVFbFZhbkFLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89CiAgICBzZXJ2ZXI6IGh0dHBzOi8vMTI3LjAuMC4xOjY0NDMKICBuYW1lOiBwbGFpbgpjb250ZXh0czoKLSBjb250ZXh0OgogICAgY2x1c3RlcjogcGxhaW4KICAgIHVzZXI6IHN5c3RlbTprdWJlLWNvbnRyb2xsZXItbWFuYWdlckBwbGFpbgogIG5hbWU6IHN5c3RlbTprdWJlLWNvbnRyb2xsZXItbWFuYWdlckBwbGFpbgpjdXJyZW50LWNvbnRleHQ6IHN5c3RlbTprdWJlLWNvbnRyb2xsZXItbWFuYWdlckBwbGFpbgpraW5kOiBDb25maWcKdXNlcnM6Ci0gbmFtZTogc3lzdGVtOmt1YmUtY29udHJvbGxlci1tYW5hZ2VyQHBsYWluCiAgdXNlcjoKICAgIGNsaWVudC1jZXJ0aWZpY2F0ZS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKc2FrTkRRVlI1WjBGM1NVSkJaMGxWUzI5ck1YSjNUa0ZWYUVWeVVGQkNUa1F5ZDFGak5rSXdhV2h6ZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFhM2hPVkUweVRrUldZVVozTUhsT2VrVjVUV3ByZUFwT1ZGRjRUa1JXWVUxRGEzaEtla0ZzUW1kT1ZrSkJUVlJJYms0MVl6TlNiR0pVY0hKa1YwcHNURmRPZG1KdVVubGlNbmh6V2xoSmRHSlhSblZaVjJSc0NtTnFRbHBOUWsxSFFubHhSMU5OTkRsQlowVkhRME54UjFOTk5EbEJkMFZJUVRCSlFVSkNaU3RaZFN0YVRHRkJORXBxTUhGcllVNTBWSFZvTWxSVVpub0tUR1JGZVVwbU0zRTBjVGhIYlROaU5WVkNZa3d2YnpsUmN6WTVMMll5TldselkxTnpNM05PV25SaldGZE5LMDVNTTNrdk4wZFJhMFJvVUN0cVZtcENWUXBOUVRSSFFURlZaRVIzUlVJdmQxRkZRWGRKUm05RVFWUkNaMDVXU0ZOVlJVUkVRVXRDWjJkeVFtZEZSa0pSWTBSQmFrRk5RbWRPVmtoU1RVSkJaamhGQ2tGcVFVRk5RamhIUVRGVlpFbDNVVmxOUW1GQlJrdEZaMGgyTlRoalNVMDFja3d3TUZOM1pqVkxOakZ1V2xvMlpVMUJiMGREUTNGSFUwMDBPVUpCVFVNS1FUQm5RVTFGVlVOSlFuVjNWV1ZPT0RKUE1tNHphUzlVWkVKS1VucEtaM05wYWl0WWNuaEVkWFozWkRaYU9YaG9LeTlIZGtGcFJVRXlRVXRXTm1ScGJ3cDNTbU5hV1dSaFdsRmFZbUZRVUdodGQzRk9Xa2hGYTJ4b09FRkpZVUpLZUhKM1FUMEtMUzB0TFMxRlRrUWdRMFZTVkVsR1NVTkJWRVV0TFMwdExRbz0KICAgIGNsaWVudC1rZXktZGF0YTogTFMwdExTMUNSVWRKVGlCRlF5QlFVa2xXUVZSRklFdEZXUzB0TFMwdENrMUlZME5CVVVWRlNVOVVURUZIUWpVeVVIQjJWV1F6VFhwUlVXNDBNSE5LSzBOWlprOVViREp0UTNKTmNFcEdUek55YlVadlFXOUhRME54UjFOTk5Ea0tRWGRGU0c5VlVVUlJaMEZGUmpjMWFUYzFhM1J2UkdkdFVGTnhVbTh5TVU4MlNGcE9UaTlOZERCVVNXd3ZaWEpwY25kaFltUjJiRkZHYzNZcmFqRkRlZ3B5TXprdlltMUxlSGhMZW1WM01XMHhlR1JaZWpRd2RtWk1MM05hUTFGUFJTOTNQVDBLTFMwdExTMUZUa1FnUlVNZ1VGSkpWa0ZVUlNCTFJWa3RMUzB0TFFvPQo=
    etcd-ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJmRENDQVNLZ0F3SUJBZ0lVWW5zcGVtSXdxMkNTamt6a2xoMWpzV3hRU1gwd0NnWUlLb1pJemowRUF3SXcKRWpFUU1BNEdBMVVFQXhNSFpYUmpaQzFqWVRBZUZ3MHlOakV5TWpreE5UTTJNemxhRncwek5qRXlNall4TlRReApNemxhTUJJeEVEQU9CZ05WQkFNVEIyVjBZMlF0WTJFd1dUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DCkFBUjJMVlR5Z25HclNSVmhmUkhvL0lhNnRYcElsbHhwY0g2Z2xNd0hsdlh3K3g1R0lVdUtJdlRzd24vdW4wbG0KTEtDZVZVR3FndXJqMzczUDVJMWxWaVRobzFZd1ZEQU9CZ05WSFE4QkFmOEVCQU1DQXFRd0R3WURWUjBUQVFILwpCQVV3QXdFQi96QWRCZ05WSFE0RUZnUVUxYnh0dTZLQ3Q0aFdhRG5PM0lXa1VRWEdEMUl3RWdZRFZSMFJCQXN3CkNZSUhaWFJqWkMxallUQUtCZ2dxaGtqT1BRUURBZ05JQURCRkFpRUFzajErQjlkVENaZ244MnJ1czJOWGZGcGEKV2dudEFqN3gvQmlUd0c0K1p1WUNJRkcyWnJsa216RzFvQ1ZLTi9ZTzNIaSt3TndhTXFha1BYRUF2cEFNTldvaAotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    front-proxy-ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJrVENDQVRlZ0F3SUJBZ0lVSXlvYlIwb1RZZkZjL0ZMUDBXRlpHTzdGUWRrd0NnWUlLb1pJemowRUF3SXcKR1RFWE1CVUdBMVVFQXhNT1puSnZiblF0Y0hKdmVIa3RZMkV3SGhjTk1qWXhNakk1TVRVek5qUTFXaGNOTXpZeApNakkyTVRVME1UUTFXakFaTVJjd0ZRWURWUVFERXc1bWNtOXVkQzF3Y205NGVTMWpZVEJaTUJNR0J5cUdTTTQ5CkFnRUdDQ3FHU000OUF3RUhBMElBQk45dFYwUEx3eVNwNVYyaVYveStQSG03K2NLMzdxWGtpdXoyUS93K0ErcmkKZldIMXdOMkRwQk1XK3M1dll5YWEzenZ0aHAxU2NWZVBYNUUxNE5NMXNvaWpYVEJiTUE0R0ExVWREd0VCL3dRRQpBd0lDcERBUEJnTlZIUk1CQWY4RUJUQURBUUgvTUIwR0ExVWREZ1FXQkJUUXU3SWxscGlIS3RnRVZzRk8vRUtrCk9IemplREFaQmdOVkhSRUVFakFRZ2c1bWNtOXVkQzF3Y205NGVTMWpZVEFLQmdncWhrak9QUVFEQWdOSUFEQkYKQWlFQXIzeUp1R2Y4UWg1cVBXSVpXSGJNUXlQbzZ4S3JVRzMyS0xnenNFUnhsZUFDSUdMWjJIOHhPYnpRU3J2MgpqSCtSbUtlVnhyQnZKNHpsV2VCMWpzbStUWjRpCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    front-proxy-client.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJqakNDQVRTZ0F3SUJBZ0lVR00wVWpzYWpWdnhYeEM3MlRKdHNkZ3hwci9Fd0NnWUlLb1pJemowRUF3SXcKR1RFWE1CVUdBMVVFQXhNT1puSnZiblF0Y0hKdmVIa3RZMkV3SGhjTk1qWXhNakk1TVRVek5qUTFXaGNOTWpjeApNakk1TVRVME1UUTFXakFkTVJzd0dRWURWUVFERXhKbWNtOXVkQzF3Y205NGVTMWpiR2xsYm5Rd1dUQVRCZ2NxCmhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUTNCNkhydEVCK0tiSGh4UE1wbERVOEdad0VLeXVBamRTZGNnV3cKU0VTNEFpUkJWQjE3RWFSRThGMFQwVzkrbVZhZnFQNXB5bUxNdW9YSDNKWlVLQzQ2bzFZd1ZEQU9CZ05WSFE4QgpBZjhFQkFNQ0JhQXdFd1lEVlIwbEJBd3dDZ1lJS3dZQkJRVUhBd0l3REFZRFZSMFRBUUgvQkFJd0FEQWZCZ05WCkhTTUVHREFXZ0JUUXU3SWxscGlIS3RnRVZzRk8vRUtrT0h6amVEQUtCZ2dxaGtqT1BRUURBZ05JQURCRkFpQUkKRTdRelB0TVpiL2ZsNCtaU3hPakFwQzNCUzh2QkI0WTVvYm8xMmRnOUtRSWhBUDFZVzBONXF2SjdRVHJrTVBKdgpBaWFSdlBMQ2YrMjJLWFJ2eUZRbzVkTysKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    front-proxy-client.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUx3c3RPVmVicE9zWU9YUU1jQjJBbFY3aGRrTWdyQWtaTDlBeU1nRUxFdXlvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFTndlaDY3UkFmaW14NGNUektaUTFQQm1jQkNzcmdJM1VuWElGc0VoRXVBSWtRVlFkZXhHawpSUEJkRTlGdmZwbFduNmorYWNwaXpMcUZ4OXlXVkNndU9nPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    konnectivity-server.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb1ZFTkRRVk4xWjBGM1NVSkJaMGxWVEVRMGJIbE9WMm96WWxwUFNHSk5lV1pKTldJMk5rMW5OVU56ZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFhM2hPVkUweVRrUldZVVozTUhwT2FrVjVUV3BaZUFwT1ZGRjRUa1JXWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlNjMnR1Y0ZGMldtSkdZa1J6T1hadmJHZFNWVVFyVG5ZM05UZG9iMWRyTTJaaWRrdHpWMEZuTTJOaFMxZzRaeXRtTTBSaldWTUtaRzg0VGtwNVVsVjBTRFoxSzNKRk5WVm1UR2RvWmpOcWNtZE9NREJXY2twdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZXOVRRV1V2Ym5oM1ozcHRjM1pVVWt4Q0wydHljbGRrYkc1d05IZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVKUVVSQ1JrRnBSVUZ1U0hsRE9FbGtTbUZVWVVNS1QzZHhTR3hIYWtJeVkzTXJOMmRDVDBkTFJXeElXbmxFWkZkcFkxbzNaME5KUldjeGJYcDBMMnRIZDJKeWMyd3dRelJ4U1hoSE1tNTNWMFVyVWpBNVdRcG9aMUp4WmpWemVFbFZhbkFLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89CiAgICBzZXJ2ZXI6IGh0dHBzOi8vMTI3LjAuMC4xOjY0NDMKICBuYW1lOiBwbGFpbgpjb250ZXh0czoKLSBjb250ZXh0OgogICAgY2x1c3RlcjogcGxhaW4KICAgIHVzZXI6IHN5c3RlbTprb25uZWN0aXZpdHktc2VydmVyQHBsYWluCiAgbmFtZTogc3lzdGVtOmtvbm5lY3Rpdml0eS1zZXJ2ZXJAcGxhaW4KY3VycmVudC1jb250ZXh0OiBzeXN0ZW06a29ubmVjdGl2aXR5LXNlcnZlckBwbGFpbgpraW5kOiBDb25maWcKdXNlcnM6Ci0gbmFtZTogc3lzdGVtOmtvbm5lY3Rpdml0eS1zZXJ2ZXJAcGxhaW4KICB1c2VyOgogICAgY2xpZW50LWNlcnRpZmljYXRlLWRhdGE6IExTMHRMUzFDUlVkSlRpQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENrMUpTVUpyYWtORFFWUnBaMEYzU1VKQlowbFZRMXBaU2sxb1NHeDZLM0ZFWkZrck5uSjJXVWRoTkZkMVQyeFpkME5uV1VsTGIxcEplbW93UlVGM1NYY0tSbFJGVkUxQ1JVZEJNVlZGUVhoTlMyRXpWbWxhV0VwMVdsaFNiR042UVdWR2R6QjVUbXBGZVUxcWEzaE9WRTB5VGtSV1lVWjNNSGxPZWtWNVRXcHJlQXBPVkZGNFRrUldZVTFEVlhoSmVrRm9RbWRPVmtKQlRWUkhiazQxWXpOU2JHSlVjSEppTWpWMVdsZE9NR0ZZV25Ca1NHdDBZekpXZVdSdFZubE5SbXQzQ2tWM1dVaExiMXBKZW1vd1EwRlJXVWxMYjFwSmVtb3dSRUZSWTBSUlowRkZlVmM1VjBnclkza3dVM2haU3k5bVdEY3JNaXRpYnpGa09GZGhjMU01UVdjS2EwVkNXVzVOYlRGSlZYbHVkREExV25abFdrNW5OWFpMVTBaV2MyZDNSMlpHV0U1T1ZHSmxia1ZWWkdWaWRWaFRhMUpqZFRRMlRsZE5SbEYzUkdkWlJBcFdVakJRUVZGSUwwSkJVVVJCWjFkblRVSk5SMEV4VldSS1VWRk5UVUZ2UjBORGMwZEJVVlZHUW5kTlEwMUJkMGRCTVZWa1JYZEZRaTkzVVVOTlFVRjNDa2gzV1VSV1VqQnFRa0puZDBadlFWVnZVMEZsTDI1NGQyZDZiWE4yVkZKTVFpOXJjbkpYWkd4dWNEUjNRMmRaU1V0dldrbDZhakJGUVhkSlJGTkJRWGNLVWxGSmFFRk1WVTVUVlRVcldXcGpOVlkzZDJ0R1UwMUpiekJoV0RsUmVscEhPREkyZUdsa1FqZHdlamRFT1hKTlFXbENaRlZIYTNoWk1XUXZNME5ZUkFwSVozWTNTbmt3YW5wSVJtMUtWamhVWVRWNVFuZEVNbkJ1ZDBsemRIYzlQUW90TFMwdExVVk9SQ0JEUlZKVVNVWkpRMEZVUlMwdExTMHRDZz09CiAgICBjbGllbnQta2V5LWRhdGE6IExTMHRMUzFDUlVkSlRpQkZReUJRVWtsV1FWUkZJRXRGV1MwdExTMHRDazFJWTBOQlVVVkZTVTgwWlcwMmJVcGlURFIxU0ZSeFp6QnFOV0ZyTlZGdVlWb3JTa2wwTjBWVVVUaDZRV1ZIVVhsSVRHNXZRVzlIUTBOeFIxTk5ORGtLUVhkRlNHOVZVVVJSWjBGRmVWYzVWMGdyWTNrd1UzaFpTeTltV0Rjck1pdGliekZrT0ZkaGMxTTVRV2RyUlVKWmJrMXRNVWxWZVc1ME1EVmFkbVZhVGdwbk5YWkxVMFpXYzJkM1IyWkdXRTVPVkdKbGJrVlZaR1ZpZFZoVGExSmpkVFIzUFQwS0xTMHRMUzFGVGtRZ1JVTWdVRkpKVmtGVVJTQkxSVmt0TFMwdExRbz0K
    kube-controller-manager.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJzekNDQVZtZ0F3SUJBZ0lVYmZ3eEVQRiszdXNSRU1LZnpub01qU2dMQmNzd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qa3hOVE0yTkRWYUZ3MHlOekV5TWpreApOVFF4TkRWYU1DSXhJREFlQmdOVkJBTVRGMnQxWW1VdFkyOXVkSEp2Ykd4bGNpMXRZVzVoWjJWeU1Ga3dFd1lICktvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUVvT0RUdWpySGJhcUFHeEUwR3lwT1FteHpUbGxwM1VsODFvL0MKM2diRVhTK2tITGU1bGhxOHluOTgvYTIzSzBVN3g1VHRXc0lVNGhsdG94aWpNSzFQZmFONk1IZ3dEZ1lEVlIwUApBUUgvQkFRREFnV2dNQk1HQTFVZEpRUU1NQW9HQ0NzR0FRVUZCd01CTUF3R0ExVWRFd0VCL3dRQ01BQXdId1lEClZSMGpCQmd3Rm9BVW9TQWUvbnh3Z3ptc3ZUUkxCL2tycldkbG5wNHdJZ1lEVlIwUkJCc3dHWUlYYTNWaVpTMWoKYjI1MGNtOXNiR1Z5TFcxaGJtRm5aWEl3Q2dZSUtvWkl6ajBFQXdJRFNBQXdSUUloQU5DNjBvUUdEN3UvOGwvVwoySUM5b2locmhIY2xsN2NMUS9hODV3QnZsMWlWQWlBNDZaaFFFZ0lCdWdGcUQveU5tSU16L2poRkdMdnJlTFUwCnBRWXdpcWIvdEE9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    kube-controller-manager.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUNTb21FQU16aGswek9Bdk9hQ0JJZmNuam90VjNzZGlHeTd5UXo3SGpZWVdvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFb09EVHVqckhiYXFBR3hFMEd5cE9RbXh6VGxscDNVbDgxby9DM2diRVhTK2tITGU1bGhxOAp5bjk4L2EyM0swVTd4NVR0V3NJVTRobHRveGlqTUsxUGZRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    kube-scheduler.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJvVENDQVVlZ0F3SUJBZ0lVQW95anBzUytnZ2pYMlVCNDMzOEdwMzFaZUdzd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qa3hOVE0yTkRWYUZ3MHlOekV5TWpreApOVFF4TkRWYU1Ca3hGekFWQmdOVkJBTVREbXQxWW1VdGMyTm9aV1IxYkdWeU1Ga3dFd1lIS29aSXpqMENBUVlJCktvWkl6ajBEQVFjRFFnQUV0bFZ0aW8xZCs0eWs4K2N4WnlaZnp6RWM2V0hxUmFodEU5NE9hQ3FmempLZlVDaXgKM05nTUZZd1JZM2xDU05PVndwaVFDUGFPV1RCdHNmZlQxQmxLd3FOeE1HOHdEZ1lEVlIwUEFRSC9CQVFEQWdXZwpNQk1HQTFVZEpRUU1NQW9HQ0NzR0FRVUZCd01CTUF3R0ExVWRFd0VCL3dRQ01BQXdId1lEVlIwakJCZ3dGb0FVCm9TQWUvbnh3Z3ptc3ZUUkxCL2tycldkbG5wNHdHUVlEVlIwUkJCSXdFSUlPYTNWaVpTMXpZMmhsWkhWc1pYSXcKQ2dZSUtvWkl6ajBFQXdJRFNBQXdSUUloQUsrUUl3ZFhiUDM3UGVYT21xeFkyY0JwbnhOeEd4WkpQT1hlNXBxQwp1NlJKQWlBZ3BPMHRSS1hnMVRyaCswWXpqNlFJWCtQYzgwWTBQd25KUXVpYTl6U2V6UT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    kube-scheduler.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUtUS3k5VDQ2SWQ2ZVpnSE9XMEYra0VCVVlRSVNCT0RCRHZZc2ZqTFIzYlhvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFdGxWdGlvMWQrNHlrOCtjeFp5WmZ6ekVjNldIcVJhaHRFOTRPYUNxZnpqS2ZVQ2l4M05nTQpGWXdSWTNsQ1NOT1Z3cGlRQ1BhT1dUQnRzZmZUMUJsS3dnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    sa.pub: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFZGhhWWo0dlYrWXR3VUFBeUdoWjNxYXZxdFNkdgpZTnVEalB4K2xsU0hCRmlMb2F0TmdXOG5YaDdpR3VzSzYxOHJkeUZuWm9YMGZ1Q0oxSWdPSTg5blVBPT0KLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCg==
    scheduler.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb1ZFTkRRVk4xWjBGM1NVSkJaMGxWVEVRMGJIbE9WMm96WWxwUFNHSk5lV1pKTldJMk5rMW5OVU56ZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFhM2hPVkUweVRrUldZVVozTUhwT2FrVjVUV3BaZUFwT1ZGRjRUa1JXWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlNjMnR1Y0ZGMldtSkdZa1J6T1hadmJHZFNWVVFyVG5ZM05UZG9iMWRyTTJaaWRrdHpWMEZuTTJOaFMxZzRaeXRtTTBSaldWTUtaRzg0VGtwNVVsVjBTRFoxSzNKRk5WVm1UR2RvWmpOcWNtZE9NREJXY2twdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZXOVRRV1V2Ym5oM1ozcHRjM1pVVWt4Q0wydHljbGRrYkc1d05IZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVKUVVSQ1JrRnBSVUZ1U0hsRE9FbGtTbUZVWVVNS1QzZHhTR3hIYWtJeVkzTXJOMmRDVDBkTFJXeElXbmxFWkZkcFkxbzNaME5KUldjeGJYcDBMMnRIZDJKeWMyd3dRelJ4U1hoSE1tNTNWMFVyVWpBNVdRcG9aMUp4WmpWemVFbFZhbkFLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89CiAgICBzZXJ2ZXI6IGh0dHBzOi8vMTI3LjAuMC4xOjY0NDMKICBuYW1lOiBwbGFpbgpjb250ZXh0czoKLSBjb250ZXh0OgogICAgY2x1c3RlcjogcGxhaW4KICAgIHVzZXI6IHN5c3RlbTprdWJlLXNjaGVkdWxlckBwbGFpbgogIG5hbWU6IHN5c3RlbTprdWJlLXNjaGVkdWxlckBwbGFpbgpjdXJyZW50LWNvbnRleHQ6IHN5c3RlbTprdWJlLXNjaGVkdWxlckBwbGFpbgpraW5kOiBDb25maWcKdXNlcnM6Ci0gbmFtZTogc3lzdGVtOmt1YmUtc2NoZWR1bGVyQHBsYWluCiAgdXNlcjoKICAgIGNsaWVudC1jZXJ0aWZpY2F0ZS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKcWFrTkRRVlJQWjBGM1NVSkJaMGxWVmxwRGVrMTJVbE5CTnpsMk16aExlRkF2VUVKUGF6ZERZblJaZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFhM2hPVkUweVRrUldZVVozTUhsT2VrVjVUV3ByZUFwT1ZGRjRUa1JXWVUxRFFYaElha0ZqUW1kT1ZrSkJUVlJHV0U0MVl6TlNiR0pVY0hKa1YwcHNURmhPYW1GSFZtdGtWM2hzWTJwQ1drMUNUVWRDZVhGSENsTk5ORGxCWjBWSFEwTnhSMU5OTkRsQmQwVklRVEJKUVVKTFMwMXZObmcwUVdWcGIzSnVNamxOYzBkVk9XTlRhV3RVUzBkRWFGRktlVGQ0TlZSRVdEY0thVmt3T0VnelRHcDVTV3NyUzB4b2NuUkZXRFF3VVhscVpHeHBWMGxWUkVaMGRVeE1WbXRNZWpGbVJpdHdaVXRxVm1wQ1ZVMUJORWRCTVZWa1JIZEZRZ292ZDFGRlFYZEpSbTlFUVZSQ1owNVdTRk5WUlVSRVFVdENaMmR5UW1kRlJrSlJZMFJCYWtGTlFtZE9Wa2hTVFVKQlpqaEZRV3BCUVUxQ09FZEJNVlZrQ2tsM1VWbE5RbUZCUmt0RlowaDJOVGhqU1UwMWNrd3dNRk4zWmpWTE5qRnVXbG8yWlUxQmIwZERRM0ZIVTAwME9VSkJUVU5CTUd0QlRVVlpRMGxSUkdrS2EwRnNaMmgwYlhOTlMyaHZXVU5NWjJ0blJHaHFSWFZqU2t0S1ZESTJTMDlyYTBkclkwUTFjR2QzU1doQlRIVjNOMVJXV1dOT1IzVlpRbFZ4T0VVNFpnb3ZTR3B6WW00d2NtTlpiSGhaU21vd1lsZEpVRmtyYUVZS0xTMHRMUzFGVGtRZ1EwVlNWRWxHU1VOQlZFVXRMUzB0TFFvPQogICAgY2xpZW50LWtleS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJGUXlCUVVrbFdRVlJGSUV0RldTMHRMUzB0Q2sxSVkwTkJVVVZGU1VodmREVkJTM1pFY0RkV09ISnZRMlI0TTI0M2VFMUlhbk01V1hwS1VHbE1hM1ZyZWlzd1dWZDBlVTF2UVc5SFEwTnhSMU5OTkRrS1FYZEZTRzlWVVVSUlowRkZiMjk1YW5KSVowSTJTMmwxWm1Jd2VYZGFWREY0UzB0U1RXOVpUMFpCYmt4MlNHeE5UbVoxU21wVWQyWmpkVkJKYVZRMGJ3cDFSM1V3VW1acVVrUkxUakpYU2xsb1VVMVhNalJ6ZEZkUmRsQldPRmcyYkRSblBUMEtMUzB0TFMxRlRrUWdSVU1nVUZKSlZrRlVSU0JMUlZrdExTMHRMUW89Cg==
  metadata:
    annotations:
      hearth.dev/applied: 57503a68c03ae4b0851b7d73
    creationTimestamp: "2026-12-29T15:41:45Z"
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
            k:{"uid":"5855708f-fe6f-4867-8a20-30466f48c700"}: {}
      manager: hearth
      operation: Apply
      time: "2026-12-29T15:41:45Z"
    name: plain-certs
    namespace: test-9pp6vv
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: plain
      uid: 5855708f-fe6f-4867-8a20-30466f48c700
    resourceVersion: "286"
    uid: f9123429-985e-4cb5-9742-92e54b1113ad
  type: Opaque
- data:
    authorization.yaml: YXBpVmVyc2lvbjogYXBpc2VydmVyLmNvbmZpZy5rOHMuaW8vdjFiZXRhMQphdXRob3JpemVyczoKLSBuYW1lOiBub2RlCiAgdHlwZTogTm9kZQotIG5hbWU6IHJiYWMKICB0eXBlOiBSQkFDCmtpbmQ6IEF1dGhvcml6YXRpb25Db25maWd1cmF0aW9uCg==
    egress.yaml: YXBpVmVyc2lvbjogYXBpc2VydmVyLms4cy5pby92MWJldGExCmVncmVzc1NlbGVjdGlvbnM6Ci0gY29ubmVjdGlvbjoKICAgIHByb3h5UHJvdG9jb2w6IEdSUEMKICAgIHRyYW5zcG9ydDoKICAgICAgdWRzOgogICAgICAgIHVkc05hbWU6IC9ydW4va29ubmVjdGl2aXR5L3NlcnZlci5zb2NrCiAgbmFtZTogY2x1c3RlcgpraW5kOiBFZ3Jlc3NTZWxlY3RvckNvbmZpZ3VyYXRpb24K
    encryption.yaml: YXBpVmVyc2lvbjogYXBpc2VydmVyLmNvbmZpZy5rOHMuaW8vdjEKa2luZDogRW5jcnlwdGlvbkNvbmZpZ3VyYXRpb24KcmVzb3VyY2VzOgotIHByb3ZpZGVyczoKICAtIHNlY3JldGJveDoKICAgICAga2V5czoKICAgICAgLSBuYW1lOiBrZXkxCiAgICAgICAgc2VjcmV0OiBFN0Q1U3BRdG80bjhXS01vL0hsVW9FSStjVlpGK3plRVhZdzhOYzM2OXZ3PQogIHJlc291cmNlczoKICAtIHNlY3JldHMK
  metadata:
    annotations:
      hearth.dev/applied: 9634d905f52a514cb335e381
    creationTimestamp: "2026-12-29T15:41:45Z"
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
            k:{"uid":"5855708f-fe6f-4867-8a20-30466f48c700"}: {}
      manager: hearth
      operation: Apply
      time: "2026-12-29T15:41:45Z"
    name: plain-config
    namespace: test-9pp6vv
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: plain
      uid: 5855708f-fe6f-4867-8a20-30466f48c700
    resourceVersion: "287"
    uid: 07408d76-13fc-4797-9903-9058ee2537e0
  type: Opaque
- data:
    encryption-key: E7D5SpQto4n8WKMo/HlUoEI+cVZF+zeEXYw8Nc369vw=
    token: RFdaTDROU0tOWlYzSjI2VFVTSUIyNjZJT0E=
  metadata:
    annotations:
      hearth.dev/datastore: test-9pp6vv-fq4
      hearth.dev/initialized: "true"
    creationTimestamp: "2026-12-29T15:41:45Z"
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
      time: "2026-12-29T15:41:45Z"
    name: plain-datastore
    namespace: test-9pp6vv
    resourceVersion: "276"
    uid: 9748024b-9327-4c84-bf26-13e364a1362f
  type: Opaque
- data:
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJrVENDQVRlZ0F3SUJBZ0lVSXlvYlIwb1RZZkZjL0ZMUDBXRlpHTzdGUWRrd0NnWUlLb1pJemowRUF3SXcKR1RFWE1CVUdBMVVFQXhNT1puSnZiblF0Y0hKdmVIa3RZMkV3SGhjTk1qWXhNakk1TVRVek5qUTFXaGNOTXpZeApNakkyTVRVME1UUTFXakFaTVJjd0ZRWURWUVFERXc1bWNtOXVkQzF3Y205NGVTMWpZVEJaTUJNR0J5cUdTTTQ5CkFnRUdDQ3FHU000OUF3RUhBMElBQk45dFYwUEx3eVNwNVYyaVYveStQSG03K2NLMzdxWGtpdXoyUS93K0ErcmkKZldIMXdOMkRwQk1XK3M1dll5YWEzenZ0aHAxU2NWZVBYNUUxNE5NMXNvaWpYVEJiTUE0R0ExVWREd0VCL3dRRQpBd0lDcERBUEJnTlZIUk1CQWY4RUJUQURBUUgvTUIwR0ExVWREZ1FXQkJUUXU3SWxscGlIS3RnRVZzRk8vRUtrCk9IemplREFaQmdOVkhSRUVFakFRZ2c1bWNtOXVkQzF3Y205NGVTMWpZVEFLQmdncWhrak9QUVFEQWdOSUFEQkYKQWlFQXIzeUp1R2Y4UWg1cVBXSVpXSGJNUXlQbzZ4S3JVRzMyS0xnenNFUnhsZUFDSUdMWjJIOHhPYnpRU3J2MgpqSCtSbUtlVnhyQnZKNHpsV2VCMWpzbStUWjRpCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSU9VRkpFdmJaMUh1cU5XNE51RjFyV2hhaXJmR2h1ZnZZbFl2c1ZqbWIxSFlvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFMzIxWFE4dkRKS25sWGFKWC9MNDhlYnY1d3JmdXBlU0s3UFpEL0Q0RDZ1SjlZZlhBM1lPawpFeGI2em05akpwcmZPKzJHblZKeFY0OWZrVFhnMHpXeWlBPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  metadata:
    creationTimestamp: "2026-12-29T15:41:45Z"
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
      time: "2026-12-29T15:41:45Z"
    name: plain-proxy
    namespace: test-9pp6vv
    resourceVersion: "261"
    uid: d5fb990a-0670-4383-b336-c0c1a2bd645a
  type: Opaque
- data:
    tls.crt: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFZGhhWWo0dlYrWXR3VUFBeUdoWjNxYXZxdFNkdgpZTnVEalB4K2xsU0hCRmlMb2F0TmdXOG5YaDdpR3VzSzYxOHJkeUZuWm9YMGZ1Q0oxSWdPSTg5blVBPT0KLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCg==
    tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUxXQXAzdFQxR1FHNktZUWdlRzlTeDFtcjdMN3p2djYzVzVVVmxCRzUxZ2pvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFZGhhWWo0dlYrWXR3VUFBeUdoWjNxYXZxdFNkdllOdURqUHgrbGxTSEJGaUxvYXROZ1c4bgpYaDdpR3VzSzYxOHJkeUZuWm9YMGZ1Q0oxSWdPSTg5blVBPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  metadata:
    creationTimestamp: "2026-12-29T15:41:45Z"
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
      time: "2026-12-29T15:41:45Z"
    name: plain-sa
    namespace: test-9pp6vv
    resourceVersion: "262"
    uid: 3ace6952-8c72-4364-a617-aff857270e21
  type: Opaque
service:
  metadata:
    annotations:
      hearth.dev/applied: 389a498d5d82d5ebd39d420c
    creationTimestamp: "2026-12-29T15:41:45Z"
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
            k:{"uid":"5855708f-fe6f-4867-8a20-30466f48c700"}: {}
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
      time: "2026-12-29T15:41:45Z"
    name: plain
    namespace: test-9pp6vv
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: plain
      uid: 5855708f-fe6f-4867-8a20-30466f48c700
    resourceVersion: "270"
    uid: e9ec6a48-7f24-466b-9caf-5d6c7b0c82ef
  spec:
    clusterIP: 127.26.65.69
    clusterIPs:
    - 127.26.65.69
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
    creationTimestamp: "2026-12-29T15:41:45Z"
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
      time: "2026-12-29T15:41:45Z"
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
      time: "2026-12-29T15:41:45Z"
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
      manager: hearth
      operation: Update
      subresource: status
      time: "2026-12-29T15:41:45Z"
    name: plain
    namespace: test-9pp6vv
    resourceVersion: "301"
    uid: 5855708f-fe6f-4867-8a20-30466f48c700
  spec:
    dataStoreRef:
      name: test-9pp6vv-fq4
    deletionPolicy: Delete
    replicas: 2
    version: v1.34.3
  status:
    acceptedSpec: sha256:a91be3c4280b116abe2e5e2cd43be3f5850ea8b9392773da9da73e724dcaf430
    adminKubeconfig:
      fingerprint: sha256:ba650926f9b191b254a11748666bb7330151a06674d7a0bb845f4ceafb8fd263
      observedGeneration: 1
      state: Suspended
      unprovenSince: "2026-12-29T15:41:45.000000Z"
    availableReplicas: 0
    certificates:
      nextExpiry: "2027-12-29T15:41:45Z"
      nextRenewal: "2027-08-26T09:13:46Z"
    conditions:
    - lastTransitionTime: "2026-12-29T15:41:45Z"
      message: 'BootstrapReady: no replica is ready; RolledOut says why'
      observedGeneration: 1
      reason: NoReadyReplica
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-29T15:41:45Z"
      message: 'RolledOut: pods with the current template are starting'
      observedGeneration: 1
      reason: RollingOut
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-12-29T15:41:45Z"
      message: ""
      observedGeneration: 1
      reason: NotRollingOut
      status: "False"
      type: RollingOut
    - lastTransitionTime: "2026-12-29T15:41:45Z"
      message: ""
      observedGeneration: 1
      reason: NotScalingDown
      status: "False"
      type: ScalingDown
    - lastTransitionTime: "2026-12-29T15:41:45Z"
      message: ""
      observedGeneration: 1
      reason: NotScalingUp
      status: "False"
      type: ScalingUp
    - lastTransitionTime: "2026-12-29T15:41:45Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 1
      reason: NoReadyReplica
      status: "False"
      type: AddonsReady
    - lastTransitionTime: "2026-12-29T15:41:45Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 1
      reason: NoReadyReplica
      status: "False"
      type: AdminKubeconfigReady
    - lastTransitionTime: "2026-12-29T15:41:45Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 1
      reason: NoReadyReplica
      status: "False"
      type: AuthWebhooksReady
    - lastTransitionTime: "2026-12-29T15:41:45Z"
      message: nothing is backed up, because the namespace test-pjqcmd has no BackupStore
        called default that allows this one
      observedGeneration: 1
      reason: NoBackupStore
      status: "False"
      type: BackupCurrent
    - lastTransitionTime: "2026-12-29T15:41:45Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 1
      reason: NoReadyReplica
      status: "False"
      type: BootstrapReady
    - lastTransitionTime: "2026-12-29T15:41:45Z"
      message: every certificate is valid and matches the spec
      observedGeneration: 1
      reason: Issued
      status: "True"
      type: CertificatesReady
    - lastTransitionTime: "2026-12-29T15:41:45Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 1
      reason: NoReadyReplica
      status: "False"
      type: ControllersReady
    - lastTransitionTime: "2026-12-29T15:41:45Z"
      message: the tenant has its own user and prefix in the DataStore test-9pp6vv-fq4
      observedGeneration: 1
      reason: Provisioned
      status: "True"
      type: DataStoreReady
    - lastTransitionTime: "2026-12-29T15:41:45Z"
      message: pods with the current template are starting
      observedGeneration: 1
      reason: RollingOut
      status: "False"
      type: RolledOut
    - lastTransitionTime: "2026-12-29T15:41:45Z"
      message: the tenant asks for no Gateway
      observedGeneration: 1
      reason: NoGateway
      status: "True"
      type: RouteReady
    - lastTransitionTime: "2026-12-29T15:41:45Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 1
      reason: NoReadyReplica
      status: "False"
      type: WorkersConnected
    - lastTransitionTime: "2026-12-29T15:41:45Z"
      message: ""
      observedGeneration: 1
      reason: NotPaused
      status: "False"
      type: Paused
    endpoint:
      host: 127.26.65.69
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
    replicas: 0
    selector: app.kubernetes.io/component=control-plane,app.kubernetes.io/managed-by=hearth,hearth.dev/tenant=plain
    storage:
      dataStore: test-9pp6vv-fq4
      id: tde4f67470ea4d0f4424aca8e3a6299d
