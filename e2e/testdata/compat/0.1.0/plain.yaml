# Recorded by make compat-fixtures. Its keys were made for this file, and guard nothing.
dataStoreUID: d79a1125-f5b8-474a-98b2-ba55f36c84e0
deployment:
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      hearth.dev/applied: 64117eb86a577ef40edeceee
    creationTimestamp: "2026-12-25T19:02:14Z"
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
            k:{"uid":"dcba8886-8bf9-453a-90d2-f22692ec24d8"}: {}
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
      time: "2026-12-25T19:02:14Z"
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
      time: "2026-12-25T19:02:15Z"
    name: plain
    namespace: test-k5xf4j
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: plain
      uid: dcba8886-8bf9-453a-90d2-f22692ec24d8
    resourceVersion: "273"
    uid: 77fa6ffc-98f0-404d-aaa0-a95e6ee59deb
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
          hearth.dev/certificates-checksum: a944c680048b3806f72d52abb1437d22
          hearth.dev/config-checksum: c0fe7bda027ea96fc48d5c75a0a07720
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
          - --etcd-servers=https://127.24.116.1:2379
          - --etcd-prefix=/tc83af5db1098ba56611d13e51d40716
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
    - lastTransitionTime: "2026-12-25T19:02:14Z"
      lastUpdateTime: "2026-12-25T19:02:14Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T19:02:14Z"
      lastUpdateTime: "2026-12-25T19:02:15Z"
      message: ReplicaSet "plain-78bc888bbb" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
    observedGeneration: 1
    replicas: 2
    terminatingReplicas: 0
    unavailableReplicas: 2
    updatedReplicas: 2
etcd:
  /tc83af5db1098ba56611d13e51d40716/_hearth/claims/dcba8886-8bf9-453a-90d2-f22692ec24d8: '{"namespace":"test-k5xf4j","name":"plain","dataStoreUID":"d79a1125-f5b8-474a-98b2-ba55f36c84e0"}'
  /tc83af5db1098ba56611d13e51d40716/_hearth/marker: '{"network":{"serviceCIDRs":["10.96.0.0/16"],"podCIDRs":["10.244.0.0/16"],"clusterDomain":"cluster.local"}}'
etcdEndpoint: https://127.24.116.1:2379
secrets:
- data:
    admin.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb2FrTkRRVk4xWjBGM1NVSkJaMGxWUVRWVmQwZ3lTMUk0VVdGb1RHWk1ZakJOYzJOVFVHUkRLMFpCZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhQUkZVelRWUlNZVVozTUhwT2FrVjVUV3BKZUFwUFZFRjVUVlJTWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlNlRkkwUzI1SVZqVnhjaXRZYkRFcmQwdFNVVk5TWldnMGRrNURkekF3ZFZkclVUZHpjVEpwTTNGSlZtRnhWSE5HY21kRmFuZ0tZVkp2Y0UwNFZIQkNTR3B0ZFZsWlNHaEVaMmhhTjFZMWJVazVNV3h2VFRKdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZUZFJTSEZzTmxVek1GZG9TRzlTY25oc2JUWmtjelZGU1RSSVozZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVLUVVSQ1IwRnBSVUUyUlN0SFkzVXpiRU4yV1RrS1FYRktTRkpwU1ZWT2EyeERURVp3SzNGTFdra3JSV3g2TWtrMWFVcEZPRU5KVVVSSFNYa3hhVEI2Wm5aVlUyRmlTRXhsTUZkMmJsWnNhbGRFYVVSa1NRcFpSMEpSWjBSRVdFOUlOMU5wZHowOUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwSwogICAgc2VydmVyOiBodHRwczovLzEyNy4yNC4xMTUuMTc1OjY0NDMKICBuYW1lOiBwbGFpbgpjb250ZXh0czoKLSBjb250ZXh0OgogICAgY2x1c3RlcjogcGxhaW4KICAgIHVzZXI6IGt1YmVybmV0ZXMtYWRtaW4KICBuYW1lOiBrdWJlcm5ldGVzLWFkbWluQHBsYWluCmN1cnJlbnQtY29udGV4dDoga3ViZXJuZXRlcy1hZG1pbkBwbGFpbgpraW5kOiBDb25maWcKdXNlcnM6Ci0gbmFtZToga3ViZXJuZXRlcy1hZG1pbgogIHVzZXI6CiAgICBjbGllbnQtY2VydGlmaWNhdGUtZGF0YTogTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNVSnhWRU5EUVZVclowRjNTVUpCWjBsVlMzVlRjSHAzTVhRd1QxTmpNVEZzUWtWbGFrZFdhVkE1ZUdkamQwTm5XVWxMYjFwSmVtb3dSVUYzU1hjS1JsUkZWRTFDUlVkQk1WVkZRWGhOUzJFelZtbGFXRXAxV2xoU2JHTjZRV1ZHZHpCNVRtcEZlVTFxVlhoUFJGVXpUVlJTWVVaM01IbE9la1Y1VFdwVmVBcFBWRUY1VFZSU1lVMUVkM2hJZWtGa1FtZE9Wa0pCYjFSR2JYUXhXVzFXYUZwSE1EWlpNbmd4WXpOU2JHTnBNV2hhUnpGd1ltNU5lRWRVUVZoQ1owNVdDa0pCVFZSRlIzUXhXVzFXZVdKdFZqQmFXRTEwV1ZkU2RHRlhOSGRYVkVGVVFtZGpjV2hyYWs5UVVVbENRbWRuY1docmFrOVFVVTFDUW5kT1EwRkJVME1LTm5CaGFDdElUREJPVFdWbU9HOXVVazk1UW5sVmNTdExRVGhrTUU4NE1tMDBibkpwVWpZNVNVVmpSVTlSVjJOU1NXOUVUVFZ3ZFRWTE9WTXllSGRYWWdvdk1VZ3JibTlLU1V4VWRrdEdjbVJGYmtwTk5HOHhXWGRXUkVGUFFtZE9Wa2hST0VKQlpqaEZRa0ZOUTBKaFFYZEZkMWxFVmxJd2JFSkJkM2REWjFsSkNrdDNXVUpDVVZWSVFYZEpkMFJCV1VSV1VqQlVRVkZJTDBKQlNYZEJSRUZtUW1kT1ZraFRUVVZIUkVGWFowSlVkRUZsY1Zod1ZHWlNZVVZsYUVkMlIxY0tZbkF5ZW10UmFtZGxSRUZMUW1kbmNXaHJhazlRVVZGRVFXZE9TVUZFUWtaQmFVSlNWbmhJV0hCcldUUlNiazlNWkhGR1VVVjZTbXBOWjB4aU9FTnVXQXAwVFUxdGVGTXpjV2hMVkhFNWQwbG9RVTFTV2twQmR6WXpSV1ZaVmpGT1FTOTBMMkUzYVhwMVZGVjNaV05OVFc1cVIwc3JXR0ZzVEU1TVVTc0tMUzB0TFMxRlRrUWdRMFZTVkVsR1NVTkJWRVV0TFMwdExRbz0KICAgIGNsaWVudC1rZXktZGF0YTogTFMwdExTMUNSVWRKVGlCRlF5QlFVa2xXUVZSRklFdEZXUzB0TFMwdENrMUlZME5CVVVWRlNVdENjMFJFZUcxWldGaDJlVGR3VEZJNWNURm1TSFJMYVVFeVozTTRkR3RJSzFwUFNHYzRRVFJaT1N0dlFXOUhRME54UjFOTk5Ea0tRWGRGU0c5VlVVUlJaMEZGWjNWeFYyOW1hSGs1UkZSSWJpOUxTakJVYzJkamJFdDJhV2RRU0dSRWRrNXdkVW8yTkd0bGRsTkNTRUpFYTBadVJWTkxRUXA2VDJGaWRWTjJWWFJ6WTBadEx6bFNMM0EyUTFORE1EZDVhR0V6VWtwNVZFOUJQVDBLTFMwdExTMUZUa1FnUlVNZ1VGSkpWa0ZVUlNCTFJWa3RMUzB0TFFvPQo=
    admin.svc: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb2FrTkRRVk4xWjBGM1NVSkJaMGxWUVRWVmQwZ3lTMUk0VVdGb1RHWk1ZakJOYzJOVFVHUkRLMFpCZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhQUkZVelRWUlNZVVozTUhwT2FrVjVUV3BKZUFwUFZFRjVUVlJTWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlNlRkkwUzI1SVZqVnhjaXRZYkRFcmQwdFNVVk5TWldnMGRrNURkekF3ZFZkclVUZHpjVEpwTTNGSlZtRnhWSE5HY21kRmFuZ0tZVkp2Y0UwNFZIQkNTR3B0ZFZsWlNHaEVaMmhhTjFZMWJVazVNV3h2VFRKdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZUZFJTSEZzTmxVek1GZG9TRzlTY25oc2JUWmtjelZGU1RSSVozZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVLUVVSQ1IwRnBSVUUyUlN0SFkzVXpiRU4yV1RrS1FYRktTRkpwU1ZWT2EyeERURVp3SzNGTFdra3JSV3g2TWtrMWFVcEZPRU5KVVVSSFNYa3hhVEI2Wm5aVlUyRmlTRXhsTUZkMmJsWnNhbGRFYVVSa1NRcFpSMEpSWjBSRVdFOUlOMU5wZHowOUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwSwogICAgc2VydmVyOiBodHRwczovL3BsYWluLnRlc3QtazV4ZjRqLnN2Yzo2NDQzCiAgbmFtZTogcGxhaW4KY29udGV4dHM6Ci0gY29udGV4dDoKICAgIGNsdXN0ZXI6IHBsYWluCiAgICB1c2VyOiBrdWJlcm5ldGVzLWFkbWluCiAgbmFtZToga3ViZXJuZXRlcy1hZG1pbkBwbGFpbgpjdXJyZW50LWNvbnRleHQ6IGt1YmVybmV0ZXMtYWRtaW5AcGxhaW4Ka2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IGt1YmVybmV0ZXMtYWRtaW4KICB1c2VyOgogICAgY2xpZW50LWNlcnRpZmljYXRlLWRhdGE6IExTMHRMUzFDUlVkSlRpQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENrMUpTVUp4VkVORFFWVXJaMEYzU1VKQlowbFZTM1ZUY0hwM01YUXdUMU5qTVRGc1FrVmxha2RXYVZBNWVHZGpkME5uV1VsTGIxcEplbW93UlVGM1NYY0tSbFJGVkUxQ1JVZEJNVlZGUVhoTlMyRXpWbWxhV0VwMVdsaFNiR042UVdWR2R6QjVUbXBGZVUxcVZYaFBSRlV6VFZSU1lVWjNNSGxPZWtWNVRXcFZlQXBQVkVGNVRWUlNZVTFFZDNoSWVrRmtRbWRPVmtKQmIxUkdiWFF4V1cxV2FGcEhNRFpaTW5neFl6TlNiR05wTVdoYVJ6RndZbTVOZUVkVVFWaENaMDVXQ2tKQlRWUkZSM1F4V1cxV2VXSnRWakJhV0UxMFdWZFNkR0ZYTkhkWFZFRlVRbWRqY1docmFrOVFVVWxDUW1kbmNXaHJhazlRVVUxQ1FuZE9RMEZCVTBNS05uQmhhQ3RJVERCT1RXVm1PRzl1VWs5NVFubFZjU3RMUVRoa01FODRNbTAwYm5KcFVqWTVTVVZqUlU5UlYyTlNTVzlFVFRWd2RUVkxPVk15ZUhkWFlnb3ZNVWdyYm05S1NVeFVka3RHY21SRmJrcE5ORzh4V1hkV1JFRlBRbWRPVmtoUk9FSkJaamhGUWtGTlEwSmhRWGRGZDFsRVZsSXdiRUpCZDNkRFoxbEpDa3QzV1VKQ1VWVklRWGRKZDBSQldVUldVakJVUVZGSUwwSkJTWGRCUkVGbVFtZE9Wa2hUVFVWSFJFRlhaMEpVZEVGbGNWaHdWR1pTWVVWbGFFZDJSMWNLWW5BeWVtdFJhbWRsUkVGTFFtZG5jV2hyYWs5UVVWRkVRV2RPU1VGRVFrWkJhVUpTVm5oSVdIQnJXVFJTYms5TVpIRkdVVVY2U21wTloweGlPRU51V0FwMFRVMXRlRk16Y1doTFZIRTVkMGxvUVUxU1drcEJkell6UldWWlZqRk9RUzkwTDJFM2FYcDFWRlYzWldOTlRXNXFSMHNyV0dGc1RFNU1VU3NLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89CiAgICBjbGllbnQta2V5LWRhdGE6IExTMHRMUzFDUlVkSlRpQkZReUJRVWtsV1FWUkZJRXRGV1MwdExTMHRDazFJWTBOQlVVVkZTVXRDYzBSRWVHMVpXRmgyZVRkd1RGSTVjVEZtU0hSTGFVRXlaM000ZEd0SUsxcFBTR2M0UVRSWk9TdHZRVzlIUTBOeFIxTk5ORGtLUVhkRlNHOVZVVVJSWjBGRlozVnhWMjltYUhrNVJGUkliaTlMU2pCVWMyZGpiRXQyYVdkUVNHUkVkazV3ZFVvMk5HdGxkbE5DU0VKRWEwWnVSVk5MUVFwNlQyRmlkVk4yVlhSelkwWnRMemxTTDNBMlExTkRNRGQ1YUdFelVrcDVWRTlCUFQwS0xTMHRMUzFGVGtRZ1JVTWdVRkpKVmtGVVJTQkxSVmt0TFMwdExRbz0K
  metadata:
    annotations:
      hearth.dev/applied: 67727d3d54de6fabc9e9958c
    creationTimestamp: "2026-12-25T19:02:14Z"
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
            k:{"uid":"dcba8886-8bf9-453a-90d2-f22692ec24d8"}: {}
      manager: hearth
      operation: Apply
      time: "2026-12-25T19:02:14Z"
    name: plain-admin-kubeconfig
    namespace: test-k5xf4j
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: plain
      uid: dcba8886-8bf9-453a-90d2-f22692ec24d8
    resourceVersion: "254"
    uid: 7aaf2192-a76d-4161-bb6d-45c3749b58c7
  type: Opaque
- data:
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJoakNDQVN1Z0F3SUJBZ0lVQTVVd0gyS1I4UWFoTGZMYjBNc2NTUGRDK0ZBd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhPRFUzTVRSYUZ3MHpOakV5TWpJeApPVEF5TVRSYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFSeFI0S25IVjVxcitYbDErd0tSUVNSZWg0dk5DdzAwdVdrUTdzcTJpM3FJVmFxVHNGcmdFangKYVJvcE04VHBCSGptdVlZSGhEZ2haN1Y1bUk5MWxvTTJvMWt3VnpBT0JnTlZIUThCQWY4RUJBTUNBcVF3RHdZRApWUjBUQVFIL0JBVXdBd0VCL3pBZEJnTlZIUTRFRmdRVTdRSHFsNlUzMFdoSG9ScnhsbTZkczVFSTRIZ3dGUVlEClZSMFJCQTR3RElJS2EzVmlaWEp1WlhSbGN6QUtCZ2dxaGtqT1BRUURBZ05KQURCR0FpRUE2RStHY3UzbEN2WTkKQXFKSFJpSVVOa2xDTEZwK3FLWkkrRWx6Mkk1aUpFOENJUURHSXkxaTB6ZnZVU2FiSExlMFd2blZsaldEaURkSQpZR0JRZ0REWE9IN1Npdz09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUFtUXZKYW5nNHBZYXJCTVAyZkhQOGxBejc2bHBOTUpDeXc1V0dwNk85SUZvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFY1VlQ3B4MWVhcS9sNWRmc0NrVUVrWG9lTHpRc05OTGxwRU83S3RvdDZpRldxazdCYTRCSQo4V2thS1RQRTZRUjQ1cm1HQjRRNElXZTFlWmlQZFphRE5nPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  metadata:
    creationTimestamp: "2026-12-25T19:02:14Z"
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
      time: "2026-12-25T19:02:14Z"
    name: plain-ca
    namespace: test-k5xf4j
    resourceVersion: "245"
    uid: d82472ce-762c-4730-af11-54fe0989f3ee
  type: cluster.x-k8s.io/secret
- data:
    apiserver-etcd-client.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJsVENDQVR1Z0F3SUJBZ0lVUUlPWEwzTkU2dGpQUzQzcFBpUWxENDRlWjBRd0NnWUlLb1pJemowRUF3SXcKRWpFUU1BNEdBMVVFQXhNSFpYUmpaQzFqWVRBZUZ3MHlOakV5TWpVeE9EVTNNVFJhRncweU56RXlNalV4T1RBeQpNVFJhTUNzeEtUQW5CZ05WQkFNVElIUmpPRE5oWmpWa1lqRXdPVGhpWVRVMk5qRXhaREV6WlRVeFpEUXdOekUyCk1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRXdmdjVyMlNDL2ptcHQ3VlFaSHFVa1kwRldsYUMKcDlYY01TL3Y5Ti94Wnoybktkb0lkYzZhQlpkUWg2MHBkZDltTzNHeVFSUDVyWjVqdVR0U2tjODEycU5XTUZRdwpEZ1lEVlIwUEFRSC9CQVFEQWdXZ01CTUdBMVVkSlFRTU1Bb0dDQ3NHQVFVRkJ3TUNNQXdHQTFVZEV3RUIvd1FDCk1BQXdId1lEVlIwakJCZ3dGb0FVb1dlbStDV2FjQWduUHB6S3lsWGVvczMrbDdRd0NnWUlLb1pJemowRUF3SUQKU0FBd1JRSWhBUDBMQmpHWGlBTTh6VmU4OVlGU0NiUzNmaDdPQi9HdzY3WVhXWFNyUWN6bEFpQnhoMjZyV2wrbgpKQWlZMHd4T1kyS1lIM3Q1MHNwbURPVUxTT1dTaVFhRWJBPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    apiserver-etcd-client.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUZOMjlTdytERVlySW1qVjQ5M2FtUWNqbFpDZldJV2l6bmYxdWtBc1hxYkVvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFd2Z2NXIyU0Mvam1wdDdWUVpIcVVrWTBGV2xhQ3A5WGNNUy92OU4veFp6Mm5LZG9JZGM2YQpCWmRRaDYwcGRkOW1PM0d5UVJQNXJaNWp1VHRTa2M4MTJnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    apiserver-kubelet-client.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJsRENDQVR1Z0F3SUJBZ0lVY0tUR1YrS0FMazBaSlYwUzd1QlBRT0tJSmJNd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhPRFUzTVRSYUZ3MHlOekV5TWpVeApPVEF5TVRSYU1DZ3hKakFrQmdOVkJBTVRIV3QxWW1VdFlYQnBjMlZ5ZG1WeUxXdDFZbVZzWlhRdFkyeHBaVzUwCk1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRWlxOGxqeFRiVDY4MjFyazJxam1rUjJqbFE5QnEKamkxRlN0RjlaZDlMWlBaMmpDZ2F6c1hLTVRxTGs5YWthK1Buc29NVDVydHU3Zm44cHB1L2JYZnhOS05XTUZRdwpEZ1lEVlIwUEFRSC9CQVFEQWdXZ01CTUdBMVVkSlFRTU1Bb0dDQ3NHQVFVRkJ3TUNNQXdHQTFVZEV3RUIvd1FDCk1BQXdId1lEVlIwakJCZ3dGb0FVN1FIcWw2VTMwV2hIb1JyeGxtNmRzNUVJNEhnd0NnWUlLb1pJemowRUF3SUQKUndBd1JBSWdZbGgvRmFxdzVLSnd2akdmRW9RTUJPZ2tkRVVTNzVVbDhVbTJhYTRjNHBzQ0lGS2ErVzllSzNCSgpKcFMzRytQUityeFZSZXdqZDVFdWJCSkJFRWR2STRXVwotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    apiserver-kubelet-client.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUFoM1VrczJKdFd3OUVFZnVTZTA0b0ZMKzU4RUR2WUtUeUZ6eWpRS1lvN2FvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFaXE4bGp4VGJUNjgyMXJrMnFqbWtSMmpsUTlCcWppMUZTdEY5WmQ5TFpQWjJqQ2dhenNYSwpNVHFMazlha2ErUG5zb01UNXJ0dTdmbjhwcHUvYlhmeE5BPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    apiserver.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUNQRENDQWVLZ0F3SUJBZ0lVR1F0NU5QaU9HSDU3L3c4b2VIQ2hPTFRST0d3d0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhPRFUzTVRSYUZ3MHlOekV5TWpVeApPVEF5TVRSYU1Ca3hGekFWQmdOVkJBTVREbXQxWW1VdFlYQnBjMlZ5ZG1WeU1Ga3dFd1lIS29aSXpqMENBUVlJCktvWkl6ajBEQVFjRFFnQUVPTXFMRko4VVdBVHlTLy9pbVN3alBRNmJyUWYrdEY0QmJ4Ri84UEZUd3U5dms5MlgKZW90U01CM0I5UG1SVyt2NEVHR1JBMVc1ekh2VlZjUDBoYk5VajZPQ0FRb3dnZ0VHTUE0R0ExVWREd0VCL3dRRQpBd0lGb0RBVEJnTlZIU1VFRERBS0JnZ3JCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4R0ExVWRJd1FZCk1CYUFGTzBCNnBlbE45Rm9SNkVhOFpadW5iT1JDT0I0TUlHdkJnTlZIUkVFZ2Fjd2dhU0NDbXQxWW1WeWJtVjAKWlhPQ0VtdDFZbVZ5Ym1WMFpYTXVaR1ZtWVhWc2RJSVdhM1ZpWlhKdVpYUmxjeTVrWldaaGRXeDBMbk4yWTRJawphM1ZpWlhKdVpYUmxjeTVrWldaaGRXeDBMbk4yWXk1amJIVnpkR1Z5TG14dlkyRnNnZ2xzYjJOaGJHaHZjM1NDCkZYQnNZV2x1TG5SbGMzUXRhelY0WmpScUxuTjJZNGNFQ21BQUFZY0Vmd0FBQVljRWZ4aHpyNGNRQUFBQUFBQUEKQUFBQUFBQUFBQUFBQVRBS0JnZ3Foa2pPUFFRREFnTklBREJGQWlFQXJHY2xGVG5nVnBKa2Q2Z3JRUi9IbXA0bApzWHhlTVFsMERteC9UbTk1YWZvQ0lEWUR5djVSMy83TGhwd0lhbGpKdWNEM05xalhPdURCYTVmSDJwSDNMdmIxCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    apiserver.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUEvdmE3N2NORm96MSthNVNYNnRtQmd4TGVZY2pMSFoyTkFhTWM2dkNyai9vQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFT01xTEZKOFVXQVR5Uy8vaW1Td2pQUTZiclFmK3RGNEJieEYvOFBGVHd1OXZrOTJYZW90UwpNQjNCOVBtUlcrdjRFR0dSQTFXNXpIdlZWY1AwaGJOVWp3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJoakNDQVN1Z0F3SUJBZ0lVQTVVd0gyS1I4UWFoTGZMYjBNc2NTUGRDK0ZBd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhPRFUzTVRSYUZ3MHpOakV5TWpJeApPVEF5TVRSYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFSeFI0S25IVjVxcitYbDErd0tSUVNSZWg0dk5DdzAwdVdrUTdzcTJpM3FJVmFxVHNGcmdFangKYVJvcE04VHBCSGptdVlZSGhEZ2haN1Y1bUk5MWxvTTJvMWt3VnpBT0JnTlZIUThCQWY4RUJBTUNBcVF3RHdZRApWUjBUQVFIL0JBVXdBd0VCL3pBZEJnTlZIUTRFRmdRVTdRSHFsNlUzMFdoSG9ScnhsbTZkczVFSTRIZ3dGUVlEClZSMFJCQTR3RElJS2EzVmlaWEp1WlhSbGN6QUtCZ2dxaGtqT1BRUURBZ05KQURCR0FpRUE2RStHY3UzbEN2WTkKQXFKSFJpSVVOa2xDTEZwK3FLWkkrRWx6Mkk1aUpFOENJUURHSXkxaTB6ZnZVU2FiSExlMFd2blZsaldEaURkSQpZR0JRZ0REWE9IN1Npdz09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    controller-manager.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb2FrTkRRVk4xWjBGM1NVSkJaMGxWUVRWVmQwZ3lTMUk0VVdGb1RHWk1ZakJOYzJOVFVHUkRLMFpCZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhQUkZVelRWUlNZVVozTUhwT2FrVjVUV3BKZUFwUFZFRjVUVlJTWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlNlRkkwUzI1SVZqVnhjaXRZYkRFcmQwdFNVVk5TWldnMGRrNURkekF3ZFZkclVUZHpjVEpwTTNGSlZtRnhWSE5HY21kRmFuZ0tZVkp2Y0UwNFZIQkNTR3B0ZFZsWlNHaEVaMmhhTjFZMWJVazVNV3h2VFRKdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZUZFJTSEZzTmxVek1GZG9TRzlTY25oc2JUWmtjelZGU1RSSVozZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVLUVVSQ1IwRnBSVUUyUlN0SFkzVXpiRU4yV1RrS1FYRktTRkpwU1ZWT2EyeERURVp3SzNGTFdra3JSV3g2TWtrMWFVcEZPRU5KVVVSSFNYa3hhVEI2Wm5aVlUyRmlTRXhsTUZkMmJsWnNhbGRFYVVSa1NRcFpSMEpSWjBSRVdFOUlOMU5wZHowOUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwSwogICAgc2VydmVyOiBodHRwczovLzEyNy4wLjAuMTo2NDQzCiAgbmFtZTogcGxhaW4KY29udGV4dHM6Ci0gY29udGV4dDoKICAgIGNsdXN0ZXI6IHBsYWluCiAgICB1c2VyOiBzeXN0ZW06a3ViZS1jb250cm9sbGVyLW1hbmFnZXIKICBuYW1lOiBzeXN0ZW06a3ViZS1jb250cm9sbGVyLW1hbmFnZXJAcGxhaW4KY3VycmVudC1jb250ZXh0OiBzeXN0ZW06a3ViZS1jb250cm9sbGVyLW1hbmFnZXJAcGxhaW4Ka2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IHN5c3RlbTprdWJlLWNvbnRyb2xsZXItbWFuYWdlcgogIHVzZXI6CiAgICBjbGllbnQtY2VydGlmaWNhdGUtZGF0YTogTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNVSnNha05EUVZSNVowRjNTVUpCWjBsVlQyTlhTbE5PUXpKNU5tUkhVa1pNTlRkaFFURk1NbkJCT0c5SmQwTm5XVWxMYjFwSmVtb3dSVUYzU1hjS1JsUkZWRTFDUlVkQk1WVkZRWGhOUzJFelZtbGFXRXAxV2xoU2JHTjZRV1ZHZHpCNVRtcEZlVTFxVlhoUFJGVXpUVlJTWVVaM01IbE9la1Y1VFdwVmVBcFBWRUY1VFZSU1lVMURhM2hLZWtGc1FtZE9Wa0pCVFZSSWJrNDFZek5TYkdKVWNISmtWMHBzVEZkT2RtSnVVbmxpTW5oeldsaEpkR0pYUm5WWlYyUnNDbU5xUWxwTlFrMUhRbmx4UjFOTk5EbEJaMFZIUTBOeFIxTk5ORGxCZDBWSVFUQkpRVUpMZURKb2JVOUtUWFJGWTFCcWVFbzBWMk5MYlROb1lVdGxVVlVLY0RsMmJXeGxPWHBYY2xkbGNEUlVTbGdyY0dJMFVXTk5WM0JsVUd4MGIwUkVZbGxzSzNSdmRWY3pUalZxYm00M2VIWTJPVFkzTkVGemRXRnFWbXBDVlFwTlFUUkhRVEZWWkVSM1JVSXZkMUZGUVhkSlJtOUVRVlJDWjA1V1NGTlZSVVJFUVV0Q1oyZHlRbWRGUmtKUlkwUkJha0ZOUW1kT1ZraFNUVUpCWmpoRkNrRnFRVUZOUWpoSFFURlZaRWwzVVZsTlFtRkJSazh3UWpad1pXeE9PVVp2VWpaRllUaGFXblZ1WWs5U1EwOUNORTFCYjBkRFEzRkhVMDAwT1VKQlRVTUtRVEJuUVUxRlZVTkpVVU4wTmpKTlJFMVliSFZUTDNKM1R6aG9OVlpoUzJVd00xWnNXakZvTDNKMVNUQnJTVmQ1TjNoWlJVZG5TV2RSVUROSWIxaEdjZ3B5VGtwNlJra3ZkRWM1TW5ONmJrOVJhMHRWY0U1cVJuZDRTVkZWUTJGNVFWQkJZejBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89CiAgICBjbGllbnQta2V5LWRhdGE6IExTMHRMUzFDUlVkSlRpQkZReUJRVWtsV1FWUkZJRXRGV1MwdExTMHRDazFJWTBOQlVVVkZTVXRtTVZwUU9VdGFSamxwTm10amFFZHhkbUpTYnl0UUsxWnlaMUI0VGl0UmVtRmxlbmxHVGpCU2NVbHZRVzlIUTBOeFIxTk5ORGtLUVhkRlNHOVZVVVJSWjBGRmNraGhSMWswYTNrd1VuY3JVRVZ1YUZwM2NXSmxSbTl3TlVKVGJqSXJZVlkzTTA1aGRGbzJibWhOYkdZMmJIWm9RbmQ0WVFwc05DdFhNbWROVG5ScFdEWXlhVFZpWXpOdFQyVm1ka2N2Y2pOeWRtZERlVFZuUFQwS0xTMHRMUzFGVGtRZ1JVTWdVRkpKVmtGVVJTQkxSVmt0TFMwdExRbz0K
    etcd-ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJmRENDQVNLZ0F3SUJBZ0lVQ2REQXFiVEYvZmRnTkZtU0FGMlgyRUxNTnZvd0NnWUlLb1pJemowRUF3SXcKRWpFUU1BNEdBMVVFQXhNSFpYUmpaQzFqWVRBZUZ3MHlOakV5TWpVeE9EVTNNRGxhRncwek5qRXlNakl4T1RBeQpNRGxhTUJJeEVEQU9CZ05WQkFNVEIyVjBZMlF0WTJFd1dUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DCkFBUnRONEZtalcveHNYem80SEQ4TWM5VnJRclJtYXh0UHZjenpBM1lvRkJrVmRMcXB3bGxqK1NqY3ZORGhTSk4KNmNTM3dsVVNuNFFCZWVXcHVoeG5ZSFRqbzFZd1ZEQU9CZ05WSFE4QkFmOEVCQU1DQXFRd0R3WURWUjBUQVFILwpCQVV3QXdFQi96QWRCZ05WSFE0RUZnUVVvV2VtK0NXYWNBZ25QcHpLeWxYZW9zMytsN1F3RWdZRFZSMFJCQXN3CkNZSUhaWFJqWkMxallUQUtCZ2dxaGtqT1BRUURBZ05JQURCRkFpQmxmb1d4UXArcWYvRnJnVlZleGFTSzNxbXgKa2c5SHNqUm53YVJBVWs2czVnSWhBSmJydExLZTZKbnUzRmVJYzliaTh4UHdhSnNRa0ZCWXZkdFRxQnNleDBqaAotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    front-proxy-ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJrVENDQVRlZ0F3SUJBZ0lVUnBhLytycUZVQ2c4WVFUWjkxdnlmMXRUanJRd0NnWUlLb1pJemowRUF3SXcKR1RFWE1CVUdBMVVFQXhNT1puSnZiblF0Y0hKdmVIa3RZMkV3SGhjTk1qWXhNakkxTVRnMU56RTBXaGNOTXpZeApNakl5TVRrd01qRTBXakFaTVJjd0ZRWURWUVFERXc1bWNtOXVkQzF3Y205NGVTMWpZVEJaTUJNR0J5cUdTTTQ5CkFnRUdDQ3FHU000OUF3RUhBMElBQk1ta05EK1NMWmk4TGVybDFTQllXeXFudGdaVHlsczFReXAvYkVPNmZOSG8KM21Za3c4eG1HVFp6aStjL1RYWGpHUzJxd0pmcXVSQW05TmN6TWZlNDRDR2pYVEJiTUE0R0ExVWREd0VCL3dRRQpBd0lDcERBUEJnTlZIUk1CQWY4RUJUQURBUUgvTUIwR0ExVWREZ1FXQkJTNUFiN2wxMCtKaGZ3K3diY1FTb1NEClJDeWo1ekFaQmdOVkhSRUVFakFRZ2c1bWNtOXVkQzF3Y205NGVTMWpZVEFLQmdncWhrak9QUVFEQWdOSUFEQkYKQWlFQWhabG5NRGRqRll4K1JrL1VNZXV5U0l0dmNHZTZKbHBBMk9sWDc1eFlrOVVDSUF4MEl4dzBTaUhIWjB0MAphSnV5SVdkM0hGU2R1MHNZZ2c2dDh3c1NiQmJkCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    front-proxy-client.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJqakNDQVRTZ0F3SUJBZ0lVZG5LWWR5cGN0UWcrS1ZaYktwR1owQVAyUmQwd0NnWUlLb1pJemowRUF3SXcKR1RFWE1CVUdBMVVFQXhNT1puSnZiblF0Y0hKdmVIa3RZMkV3SGhjTk1qWXhNakkxTVRnMU56RTBXaGNOTWpjeApNakkxTVRrd01qRTBXakFkTVJzd0dRWURWUVFERXhKbWNtOXVkQzF3Y205NGVTMWpiR2xsYm5Rd1dUQVRCZ2NxCmhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBU1luRWxyR1FDSlFQZTBNY2ZWOHVYSnRqWkxZcTd6S2xhUGZLWFIKN0xsOFg0RHZWQmtzYU94MnNVQzNDZ2tpcHc5WUk1Wm5jUVJMeWtkdU1TN3BPS2tJbzFZd1ZEQU9CZ05WSFE4QgpBZjhFQkFNQ0JhQXdFd1lEVlIwbEJBd3dDZ1lJS3dZQkJRVUhBd0l3REFZRFZSMFRBUUgvQkFJd0FEQWZCZ05WCkhTTUVHREFXZ0JTNUFiN2wxMCtKaGZ3K3diY1FTb1NEUkN5ajV6QUtCZ2dxaGtqT1BRUURBZ05JQURCRkFpRUEKcTJOemRvZEl4bUJ2cGYrVitQUnYxdFBCbUViRUNhdEcrUFpYN0VOU0Rid0NJRVo0dlgwVmJGY3NaYkxFcUVJbwpUd0FSbTZ2dXIrbVd1K2JmU0ptMWJQZjYKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    front-proxy-client.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSVBPRnZYUkNGUGNCNXdlSHVQWnBTMEN5S3BjbTBpamp4dDllcW9kWG5lYkdvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFbUp4SmF4a0FpVUQzdERISDFmTGx5YlkyUzJLdTh5cFdqM3lsMGV5NWZGK0E3MVFaTEdqcwpkckZBdHdvSklxY1BXQ09XWjNFRVM4cEhiakV1NlRpcENBPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    konnectivity-server.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb2FrTkRRVk4xWjBGM1NVSkJaMGxWUVRWVmQwZ3lTMUk0VVdGb1RHWk1ZakJOYzJOVFVHUkRLMFpCZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhQUkZVelRWUlNZVVozTUhwT2FrVjVUV3BKZUFwUFZFRjVUVlJTWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlNlRkkwUzI1SVZqVnhjaXRZYkRFcmQwdFNVVk5TWldnMGRrNURkekF3ZFZkclVUZHpjVEpwTTNGSlZtRnhWSE5HY21kRmFuZ0tZVkp2Y0UwNFZIQkNTR3B0ZFZsWlNHaEVaMmhhTjFZMWJVazVNV3h2VFRKdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZUZFJTSEZzTmxVek1GZG9TRzlTY25oc2JUWmtjelZGU1RSSVozZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVLUVVSQ1IwRnBSVUUyUlN0SFkzVXpiRU4yV1RrS1FYRktTRkpwU1ZWT2EyeERURVp3SzNGTFdra3JSV3g2TWtrMWFVcEZPRU5KVVVSSFNYa3hhVEI2Wm5aVlUyRmlTRXhsTUZkMmJsWnNhbGRFYVVSa1NRcFpSMEpSWjBSRVdFOUlOMU5wZHowOUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwSwogICAgc2VydmVyOiBodHRwczovLzEyNy4wLjAuMTo2NDQzCiAgbmFtZTogcGxhaW4KY29udGV4dHM6Ci0gY29udGV4dDoKICAgIGNsdXN0ZXI6IHBsYWluCiAgICB1c2VyOiBzeXN0ZW06a29ubmVjdGl2aXR5LXNlcnZlcgogIG5hbWU6IHN5c3RlbTprb25uZWN0aXZpdHktc2VydmVyQHBsYWluCmN1cnJlbnQtY29udGV4dDogc3lzdGVtOmtvbm5lY3Rpdml0eS1zZXJ2ZXJAcGxhaW4Ka2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IHN5c3RlbTprb25uZWN0aXZpdHktc2VydmVyCiAgdXNlcjoKICAgIGNsaWVudC1jZXJ0aWZpY2F0ZS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKcmFrTkRRVlJwWjBGM1NVSkJaMGxWVFZoNGJHVkRaM0pFZEZCWFZrNU9aR1ZZY2xGb1FUQkpabEkwZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhQUkZVelRWUlNZVVozTUhsT2VrVjVUV3BWZUFwUFZFRjVUVlJTWVUxRFZYaEpla0ZvUW1kT1ZrSkJUVlJIYms0MVl6TlNiR0pVY0hKaU1qVjFXbGRPTUdGWVduQmtTR3QwWXpKV2VXUnRWbmxOUm10M0NrVjNXVWhMYjFwSmVtb3dRMEZSV1VsTGIxcEplbW93UkVGUlkwUlJaMEZGYmxSVFVGaFpXak5QVVRoVGQyVk5OSGR3Vkc5V1RUbEZNMjFQV2pGU1dVMEtVVzVPVjNWWlpYSnlVbGQwTVdoMlZ6VTJZbkUzTDFkaldXNXBiamRvWlZsSU56WlRNR1F5UzFGcWJVa3pNV3BCU0haMmFrdHhUbGROUmxGM1JHZFpSQXBXVWpCUVFWRklMMEpCVVVSQloxZG5UVUpOUjBFeFZXUktVVkZOVFVGdlIwTkRjMGRCVVZWR1FuZE5RMDFCZDBkQk1WVmtSWGRGUWk5M1VVTk5RVUYzQ2toM1dVUldVakJxUWtKbmQwWnZRVlUzVVVoeGJEWlZNekJYYUVodlVuSjRiRzAyWkhNMVJVazBTR2QzUTJkWlNVdHZXa2w2YWpCRlFYZEpSRk5CUVhjS1VsRkpaMlpGT0Zaa1V5dGFkWEJOZG0xTGVXaEJSREYxTkRSWVIxSjJjV2w2VkhFd0szWTJWV1pCU1ZSMlVGRkRTVkZFTVdoT1pHTlhkVmxHZUV4RE53cEhhRlExWlU5WlNGQk9kRXQzWVU1TmJqTlJRamhzTHpaa1lVdGlTMUU5UFFvdExTMHRMVVZPUkNCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2c9PQogICAgY2xpZW50LWtleS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJGUXlCUVVrbFdRVlJGSUV0RldTMHRMUzB0Q2sxSVkwTkJVVVZGU1VwU00zRTJiR0ZZY0hacVFXUlpRMGx2U2pGS2RVcExNbUZsU0d0c05XaEdPRXhZSzFkdVpIb3lVRGR2UVc5SFEwTnhSMU5OTkRrS1FYZEZTRzlWVVVSUlowRkZibFJUVUZoWldqTlBVVGhUZDJWTk5IZHdWRzlXVFRsRk0yMVBXakZTV1UxUmJrNVhkVmxsY25KU1YzUXhhSFpYTlRaaWNRbzNMMWRqV1c1cGJqZG9aVmxJTnpaVE1HUXlTMUZxYlVrek1XcEJTSFoyYWt0blBUMEtMUzB0TFMxRlRrUWdSVU1nVUZKSlZrRlVSU0JMUlZrdExTMHRMUW89Cg==
    kube-controller-manager.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJ0RENDQVZtZ0F3SUJBZ0lVSm9EUDJFbHFGNWQzV2ZoVU43RlE3VGtScFNBd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhPRFUzTVRSYUZ3MHlOekV5TWpVeApPVEF5TVRSYU1DSXhJREFlQmdOVkJBTVRGMnQxWW1VdFkyOXVkSEp2Ykd4bGNpMXRZVzVoWjJWeU1Ga3dFd1lICktvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUVETldabzBObVkxZ1Fkbzcva2RMaUdraUhud3ZsNWFtckhlQW8KUzRpcENLL3lIa0pNNzRnOEthWXlwY1F4c0JscGpFcG5qajQ0TEQ1ZzB3TW9DbC84VTZONk1IZ3dEZ1lEVlIwUApBUUgvQkFRREFnV2dNQk1HQTFVZEpRUU1NQW9HQ0NzR0FRVUZCd01CTUF3R0ExVWRFd0VCL3dRQ01BQXdId1lEClZSMGpCQmd3Rm9BVTdRSHFsNlUzMFdoSG9ScnhsbTZkczVFSTRIZ3dJZ1lEVlIwUkJCc3dHWUlYYTNWaVpTMWoKYjI1MGNtOXNiR1Z5TFcxaGJtRm5aWEl3Q2dZSUtvWkl6ajBFQXdJRFNRQXdSZ0loQUtEMmhPQnR6emhBWHhXSwp6MFRrUTlXc1V0RUFUMXd0Q3dDS0tXOXh6NU5BQWlFQXhtWUtJWXpScHpyZkdGcHhhWWRPT0hwd0ZqTGM2emJDCllCYXNRZ0lIbkVZPQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    kube-controller-manager.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSVBYbGRXOFVsekV3TVRVMlpTUlR5T3lNeTFBMEVIcG93R090ZGtRRTluekVvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFRE5XWm8wTm1ZMWdRZG83L2tkTGlHa2lIbnd2bDVhbXJIZUFvUzRpcENLL3lIa0pNNzRnOApLYVl5cGNReHNCbHBqRXBuamo0NExENWcwd01vQ2wvOFV3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    kube-scheduler.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJvakNDQVVlZ0F3SUJBZ0lVSEk1SEhSSnk0RTZlOXVQVjNoUFhkYWtNNWFBd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhPRFUzTVRSYUZ3MHlOekV5TWpVeApPVEF5TVRSYU1Ca3hGekFWQmdOVkJBTVREbXQxWW1VdGMyTm9aV1IxYkdWeU1Ga3dFd1lIS29aSXpqMENBUVlJCktvWkl6ajBEQVFjRFFnQUVTbUJpNjF0RVhqbzZIT3N4a1YxejZ5d3pLK2xRM3JVbVZlaStxQS94R25xTFhBVncKaHJJRlZIc0VBa1liQzkxNE43T3JuUE9jY0QzbFNmbXFuaHM5WTZOeE1HOHdEZ1lEVlIwUEFRSC9CQVFEQWdXZwpNQk1HQTFVZEpRUU1NQW9HQ0NzR0FRVUZCd01CTUF3R0ExVWRFd0VCL3dRQ01BQXdId1lEVlIwakJCZ3dGb0FVCjdRSHFsNlUzMFdoSG9ScnhsbTZkczVFSTRIZ3dHUVlEVlIwUkJCSXdFSUlPYTNWaVpTMXpZMmhsWkhWc1pYSXcKQ2dZSUtvWkl6ajBFQXdJRFNRQXdSZ0loQU9JRS9ZcEpwdUJ5NDEzallERXE2REM0MDloV29NN00yUzhlZXJnWApkNWJOQWlFQXdvMDFiQldaYmJDbFdQdWx2UUI4ZEJueWdDTE1FMEcyODhTaVhweEcwR2c9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    kube-scheduler.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUlGZnMxOTFWTDVwZ3ZEOG5oT0RsYnltcXdEYkVTREM5andUU1JCVlV0dDFvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFU21CaTYxdEVYam82SE9zeGtWMXo2eXd6SytsUTNyVW1WZWkrcUEveEducUxYQVZ3aHJJRgpWSHNFQWtZYkM5MTRON09yblBPY2NEM2xTZm1xbmhzOVl3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    sa.pub: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFQmNCWG5IeUtsSkFyQUNKUE02ZzYxaDc3VEQyUAorN1RJVjZRTTRrZHRoQUtyNE5VSEsrck1NbXo0dHEzc3Bjdi9WZnh2em1TUlNzUTJZTEJNOWNneHN3PT0KLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCg==
    scheduler.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb2FrTkRRVk4xWjBGM1NVSkJaMGxWUVRWVmQwZ3lTMUk0VVdGb1RHWk1ZakJOYzJOVFVHUkRLMFpCZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhQUkZVelRWUlNZVVozTUhwT2FrVjVUV3BKZUFwUFZFRjVUVlJTWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlNlRkkwUzI1SVZqVnhjaXRZYkRFcmQwdFNVVk5TWldnMGRrNURkekF3ZFZkclVUZHpjVEpwTTNGSlZtRnhWSE5HY21kRmFuZ0tZVkp2Y0UwNFZIQkNTR3B0ZFZsWlNHaEVaMmhhTjFZMWJVazVNV3h2VFRKdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZUZFJTSEZzTmxVek1GZG9TRzlTY25oc2JUWmtjelZGU1RSSVozZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVLUVVSQ1IwRnBSVUUyUlN0SFkzVXpiRU4yV1RrS1FYRktTRkpwU1ZWT2EyeERURVp3SzNGTFdra3JSV3g2TWtrMWFVcEZPRU5KVVVSSFNYa3hhVEI2Wm5aVlUyRmlTRXhsTUZkMmJsWnNhbGRFYVVSa1NRcFpSMEpSWjBSRVdFOUlOMU5wZHowOUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwSwogICAgc2VydmVyOiBodHRwczovLzEyNy4wLjAuMTo2NDQzCiAgbmFtZTogcGxhaW4KY29udGV4dHM6Ci0gY29udGV4dDoKICAgIGNsdXN0ZXI6IHBsYWluCiAgICB1c2VyOiBzeXN0ZW06a3ViZS1zY2hlZHVsZXIKICBuYW1lOiBzeXN0ZW06a3ViZS1zY2hlZHVsZXJAcGxhaW4KY3VycmVudC1jb250ZXh0OiBzeXN0ZW06a3ViZS1zY2hlZHVsZXJAcGxhaW4Ka2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IHN5c3RlbTprdWJlLXNjaGVkdWxlcgogIHVzZXI6CiAgICBjbGllbnQtY2VydGlmaWNhdGUtZGF0YTogTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNVSnFha05EUVZSUFowRjNTVUpCWjBsVlExcFphRTh3UlVab2QwVXZLM05LWVZSYWNURkNVekowUVdGVmQwTm5XVWxMYjFwSmVtb3dSVUYzU1hjS1JsUkZWRTFDUlVkQk1WVkZRWGhOUzJFelZtbGFXRXAxV2xoU2JHTjZRV1ZHZHpCNVRtcEZlVTFxVlhoUFJGVXpUVlJTWVVaM01IbE9la1Y1VFdwVmVBcFBWRUY1VFZSU1lVMURRWGhJYWtGalFtZE9Wa0pCVFZSR1dFNDFZek5TYkdKVWNISmtWMHBzVEZoT2FtRkhWbXRrVjNoc1kycENXazFDVFVkQ2VYRkhDbE5OTkRsQlowVkhRME54UjFOTk5EbEJkMFZJUVRCSlFVSk5jMDV1YjNJNVRFWkJOM2s1TkRKd2JHbHhUV2d4UTJwNldrOXlTSFpoV0RaVU1FUkZRMjBLYjNscVNIRnhORGRNTmtSWFZqY3hTa3R0YTBGWVpsWXhkVnBoUVhSek5FdDBOM2hQV0U4ek5VaFpZakpPVXpKcVZtcENWVTFCTkVkQk1WVmtSSGRGUWdvdmQxRkZRWGRKUm05RVFWUkNaMDVXU0ZOVlJVUkVRVXRDWjJkeVFtZEZSa0pSWTBSQmFrRk5RbWRPVmtoU1RVSkJaamhGUVdwQlFVMUNPRWRCTVZWa0NrbDNVVmxOUW1GQlJrOHdRalp3Wld4T09VWnZValpGWVRoYVduVnVZazlTUTA5Q05FMUJiMGREUTNGSFUwMDBPVUpCVFVOQk1HdEJUVVZaUTBsUlF6Z0tjeko2WkdSc1JtNTFUVEJyVGxacGREUlZReXRpVVVaSVVYcElkRW94WW5CVVpYcGlTMVpFVlZaM1NXaEJVSGRXTm1wdldsRk1WMVJHYUZCeE5XSmhRZ3BRY3poaGVreEVXalJKU0VGemNFeFpRVFpuYXpCbFoxY0tMUzB0TFMxRlRrUWdRMFZTVkVsR1NVTkJWRVV0TFMwdExRbz0KICAgIGNsaWVudC1rZXktZGF0YTogTFMwdExTMUNSVWRKVGlCRlF5QlFVa2xXUVZSRklFdEZXUzB0TFMwdENrMUlZME5CVVVWRlNVOTFUa1YzT1ZBMldsazROMGRZUmxjd1VVcGhSa0YyUVhkcWJtSkljV1JuZFVrNGQwUTJaV2hYUWtGdlFXOUhRME54UjFOTk5Ea0tRWGRGU0c5VlVVUlJaMEZGZVhjeVpXbDJNSE5WUkhaTU0ycGhiVmRMYjNsSVZVdFFUbXMyYzJVNWNHWndVRkZOVVV0aGFrdE5aWEZ5YW5OMmIwNWFXQXAyVld0eFlWRkNaRGxZVnpWc2IwTXllbWR4TTNaRk5XTTNabXRrYUhaWk1VeFJQVDBLTFMwdExTMUZUa1FnUlVNZ1VGSkpWa0ZVUlNCTFJWa3RMUzB0TFFvPQo=
  metadata:
    annotations:
      hearth.dev/applied: c1bf7820fbfe1f8e29769084
    creationTimestamp: "2026-12-25T19:02:14Z"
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
            k:{"uid":"dcba8886-8bf9-453a-90d2-f22692ec24d8"}: {}
      manager: hearth
      operation: Apply
      time: "2026-12-25T19:02:14Z"
    name: plain-certs
    namespace: test-k5xf4j
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: plain
      uid: dcba8886-8bf9-453a-90d2-f22692ec24d8
    resourceVersion: "255"
    uid: 7c523a7f-f6b2-4f00-9e71-588dfb056598
  type: Opaque
- data:
    authorization.yaml: YXBpVmVyc2lvbjogYXBpc2VydmVyLmNvbmZpZy5rOHMuaW8vdjFiZXRhMQphdXRob3JpemVyczoKLSBuYW1lOiBub2RlCiAgdHlwZTogTm9kZQotIG5hbWU6IHJiYWMKICB0eXBlOiBSQkFDCmtpbmQ6IEF1dGhvcml6YXRpb25Db25maWd1cmF0aW9uCg==
    egress.yaml: YXBpVmVyc2lvbjogYXBpc2VydmVyLms4cy5pby92MWJldGExCmVncmVzc1NlbGVjdGlvbnM6Ci0gY29ubmVjdGlvbjoKICAgIHByb3h5UHJvdG9jb2w6IEdSUEMKICAgIHRyYW5zcG9ydDoKICAgICAgdWRzOgogICAgICAgIHVkc05hbWU6IC9ydW4va29ubmVjdGl2aXR5L3NlcnZlci5zb2NrCiAgbmFtZTogY2x1c3RlcgpraW5kOiBFZ3Jlc3NTZWxlY3RvckNvbmZpZ3VyYXRpb24K
    encryption.yaml: YXBpVmVyc2lvbjogYXBpc2VydmVyLmNvbmZpZy5rOHMuaW8vdjEKa2luZDogRW5jcnlwdGlvbkNvbmZpZ3VyYXRpb24KcmVzb3VyY2VzOgotIHByb3ZpZGVyczoKICAtIHNlY3JldGJveDoKICAgICAga2V5czoKICAgICAgLSBuYW1lOiBrZXkxCiAgICAgICAgc2VjcmV0OiA4RUNCUThsVUpKeUN5SjEwK211T2kvMnhLK0xqWjhHcmQxZUNDeXVyOG1ZPQogIHJlc291cmNlczoKICAtIHNlY3JldHMK
  metadata:
    annotations:
      hearth.dev/applied: 57f3fb95b10308707ab58ced
    creationTimestamp: "2026-12-25T19:02:14Z"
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
            k:{"uid":"dcba8886-8bf9-453a-90d2-f22692ec24d8"}: {}
      manager: hearth
      operation: Apply
      time: "2026-12-25T19:02:14Z"
    name: plain-config
    namespace: test-k5xf4j
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: plain
      uid: dcba8886-8bf9-453a-90d2-f22692ec24d8
    resourceVersion: "256"
    uid: bf73f0d9-7ecf-4723-a43d-0de858d92652
  type: Opaque
- data:
    encryption-key: 8ECBQ8lUJJyCyJ10+muOi/2xK+LjZ8Grd1eCCyur8mY=
    token: UVBSQTdLWldIQURVTldRSTM3QjJZQlBHSFo=
  metadata:
    annotations:
      hearth.dev/initialized: "true"
    creationTimestamp: "2026-12-25T19:02:14Z"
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
            f:hearth.dev/initialized: {}
          f:labels:
            .: {}
            f:app.kubernetes.io/managed-by: {}
            f:hearth.dev/tenant: {}
        f:type: {}
      manager: hearth
      operation: Update
      time: "2026-12-25T19:02:14Z"
    name: plain-datastore
    namespace: test-k5xf4j
    resourceVersion: "250"
    uid: 73bbb797-4b53-48ad-9de9-847881619811
  type: Opaque
- data:
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJrVENDQVRlZ0F3SUJBZ0lVUnBhLytycUZVQ2c4WVFUWjkxdnlmMXRUanJRd0NnWUlLb1pJemowRUF3SXcKR1RFWE1CVUdBMVVFQXhNT1puSnZiblF0Y0hKdmVIa3RZMkV3SGhjTk1qWXhNakkxTVRnMU56RTBXaGNOTXpZeApNakl5TVRrd01qRTBXakFaTVJjd0ZRWURWUVFERXc1bWNtOXVkQzF3Y205NGVTMWpZVEJaTUJNR0J5cUdTTTQ5CkFnRUdDQ3FHU000OUF3RUhBMElBQk1ta05EK1NMWmk4TGVybDFTQllXeXFudGdaVHlsczFReXAvYkVPNmZOSG8KM21Za3c4eG1HVFp6aStjL1RYWGpHUzJxd0pmcXVSQW05TmN6TWZlNDRDR2pYVEJiTUE0R0ExVWREd0VCL3dRRQpBd0lDcERBUEJnTlZIUk1CQWY4RUJUQURBUUgvTUIwR0ExVWREZ1FXQkJTNUFiN2wxMCtKaGZ3K3diY1FTb1NEClJDeWo1ekFaQmdOVkhSRUVFakFRZ2c1bWNtOXVkQzF3Y205NGVTMWpZVEFLQmdncWhrak9QUVFEQWdOSUFEQkYKQWlFQWhabG5NRGRqRll4K1JrL1VNZXV5U0l0dmNHZTZKbHBBMk9sWDc1eFlrOVVDSUF4MEl4dzBTaUhIWjB0MAphSnV5SVdkM0hGU2R1MHNZZ2c2dDh3c1NiQmJkCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUdkMWszSFNBZTA0ZzNhRHE1QllZajIzMnBuQjE1L1dMLzQ1b0NrTXBXV0NvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFeWFRMFA1SXRtTHd0NnVYVklGaGJLcWUyQmxQS1d6VkRLbjlzUTdwODBlamVaaVREekdZWgpObk9MNXo5TmRlTVpMYXJBbCtxNUVDYjAxek14OTdqZ0lRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  metadata:
    creationTimestamp: "2026-12-25T19:02:14Z"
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
      time: "2026-12-25T19:02:14Z"
    name: plain-proxy
    namespace: test-k5xf4j
    resourceVersion: "246"
    uid: 6cb544ff-8726-4e64-9641-6aaa287150ed
  type: Opaque
- data:
    tls.crt: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFQmNCWG5IeUtsSkFyQUNKUE02ZzYxaDc3VEQyUAorN1RJVjZRTTRrZHRoQUtyNE5VSEsrck1NbXo0dHEzc3Bjdi9WZnh2em1TUlNzUTJZTEJNOWNneHN3PT0KLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCg==
    tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUNEc0xCK0xVdCtrMkpBZHo2Wm5nQnhFVVI5YnJManpwRElLb09rd1ZGc25vQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFQmNCWG5IeUtsSkFyQUNKUE02ZzYxaDc3VEQyUCs3VElWNlFNNGtkdGhBS3I0TlVISytyTQpNbXo0dHEzc3Bjdi9WZnh2em1TUlNzUTJZTEJNOWNneHN3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  metadata:
    creationTimestamp: "2026-12-25T19:02:14Z"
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
      time: "2026-12-25T19:02:14Z"
    name: plain-sa
    namespace: test-k5xf4j
    resourceVersion: "247"
    uid: fdc6dbc2-9327-43e3-aa19-7cc741d0d984
  type: Opaque
service:
  metadata:
    annotations:
      hearth.dev/applied: 5d58fdd9af4a7cf507d89ce4
    creationTimestamp: "2026-12-25T19:02:14Z"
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
            k:{"uid":"dcba8886-8bf9-453a-90d2-f22692ec24d8"}: {}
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
      time: "2026-12-25T19:02:14Z"
    name: plain
    namespace: test-k5xf4j
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: plain
      uid: dcba8886-8bf9-453a-90d2-f22692ec24d8
    resourceVersion: "244"
    uid: f35b95ce-8e5d-4653-8332-0b48df7cc7fb
  spec:
    clusterIP: 127.24.115.175
    clusterIPs:
    - 127.24.115.175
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
    creationTimestamp: "2026-12-25T19:02:14Z"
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
      manager: e2e.test
      operation: Update
      time: "2026-12-25T19:02:14Z"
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
      time: "2026-12-25T19:02:14Z"
    - apiVersion: hearth.dev/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:adminKubeconfig:
            .: {}
            f:fingerprint: {}
            f:observedGeneration: {}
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
            f:id: {}
          f:upToDateReplicas: {}
      manager: hearth
      operation: Update
      subresource: status
      time: "2026-12-25T19:02:15Z"
    name: plain
    namespace: test-k5xf4j
    resourceVersion: "274"
    uid: dcba8886-8bf9-453a-90d2-f22692ec24d8
  spec:
    dataStoreRef:
      name: test-k5xf4j-9j8
    deletionPolicy: Delete
    replicas: 2
    version: v1.34.3
  status:
    adminKubeconfig:
      fingerprint: sha256:0b42492c282ff935907b1ba333de32ed34c036b090b44caad67c678a3e291d1e
      observedGeneration: 1
      unprovenSince: "2026-12-25T19:02:14.000000Z"
    availableReplicas: 0
    certificates:
      nextExpiry: "2027-12-25T19:02:14Z"
      nextRenewal: "2027-08-20T15:41:21Z"
    conditions:
    - lastTransitionTime: "2026-12-25T19:02:14Z"
      message: 'BootstrapReady: no replica is ready; RolledOut says why'
      observedGeneration: 1
      reason: NoReadyReplica
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T19:02:14Z"
      message: 'RolledOut: pods with the current template are starting'
      observedGeneration: 1
      reason: RollingOut
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-12-25T19:02:14Z"
      message: ""
      observedGeneration: 1
      reason: NotRollingOut
      status: "False"
      type: RollingOut
    - lastTransitionTime: "2026-12-25T19:02:14Z"
      message: ""
      observedGeneration: 1
      reason: NotScalingDown
      status: "False"
      type: ScalingDown
    - lastTransitionTime: "2026-12-25T19:02:14Z"
      message: ""
      observedGeneration: 1
      reason: NotScalingUp
      status: "False"
      type: ScalingUp
    - lastTransitionTime: "2026-12-25T19:02:14Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 1
      reason: NoReadyReplica
      status: "False"
      type: AddonsReady
    - lastTransitionTime: "2026-12-25T19:02:14Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 1
      reason: NoReadyReplica
      status: "False"
      type: AdminKubeconfigReady
    - lastTransitionTime: "2026-12-25T19:02:14Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 1
      reason: NoReadyReplica
      status: "False"
      type: AuthWebhooksReady
    - lastTransitionTime: "2026-12-25T19:02:14Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 1
      reason: NoReadyReplica
      status: "False"
      type: BootstrapReady
    - lastTransitionTime: "2026-12-25T19:02:14Z"
      message: every certificate is valid and matches the spec
      observedGeneration: 1
      reason: Issued
      status: "True"
      type: CertificatesReady
    - lastTransitionTime: "2026-12-25T19:02:14Z"
      message: the tenant has its own user and prefix in the DataStore test-k5xf4j-9j8
      observedGeneration: 1
      reason: Provisioned
      status: "True"
      type: DataStoreReady
    - lastTransitionTime: "2026-12-25T19:02:14Z"
      message: pods with the current template are starting
      observedGeneration: 1
      reason: RollingOut
      status: "False"
      type: RolledOut
    - lastTransitionTime: "2026-12-25T19:02:14Z"
      message: ""
      observedGeneration: 1
      reason: NotPaused
      status: "False"
      type: Paused
    endpoint:
      host: 127.24.115.175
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
    replicas: 2
    selector: app.kubernetes.io/component=control-plane,app.kubernetes.io/managed-by=hearth,hearth.dev/tenant=plain
    storage:
      id: tc83af5db1098ba56611d13e51d40716
    upToDateReplicas: 2
