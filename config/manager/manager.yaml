# Generated from charts/hearth by make generate. DO NOT EDIT.
---
# Source: hearth/templates/serviceaccount.yaml
apiVersion: v1
kind: ServiceAccount
metadata:
  name: hearth
  namespace: "hearth-system"
  labels:
    app.kubernetes.io/instance: hearth
    app.kubernetes.io/name: hearth
    app.kubernetes.io/version: 0.2.0
---
# Source: hearth/templates/deployment.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: hearth
  namespace: "hearth-system"
  labels:
    app.kubernetes.io/instance: hearth
    app.kubernetes.io/name: hearth
    app.kubernetes.io/version: 0.2.0
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: hearth
      app.kubernetes.io/instance: "hearth"
  template:
    metadata:
      labels:
        app.kubernetes.io/instance: hearth
        app.kubernetes.io/name: hearth
        app.kubernetes.io/version: 0.2.0
    spec:
      serviceAccountName: hearth
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: manager
          image: "localhost/hearth:0.2.0"
          imagePullPolicy: IfNotPresent
          args:
            - --operator-namespace=$(POD_NAMESPACE)
            - --metrics-bind-address=:8443
            - --metrics-secure=true
            - --image-repository=registry.k8s.io
            - --operator-pod=$(POD_NAME)
            - --backup-spool-size=4Gi
            - --zap-log-level=info
            - --default-datastore
            - --default-datastore-replicas=3
          env:
            - name: POD_NAMESPACE
              valueFrom:
                fieldRef:
                  fieldPath: metadata.namespace
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  fieldPath: metadata.name
          ports:
            - name: metrics
              containerPort: 8443
            - name: health
              containerPort: 8081
          readinessProbe:
            httpGet:
              path: /readyz
              port: health
            periodSeconds: 5
            timeoutSeconds: 5
          livenessProbe:
            httpGet:
              path: /healthz
              port: health
            periodSeconds: 20
            timeoutSeconds: 10
            initialDelaySeconds: 20
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          terminationMessagePolicy: FallbackToLogsOnError
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: spool
              mountPath: /tmp
      volumes:
        - name: spool
          emptyDir:
            # The operator keeps to its own limit, which is lower, so that it is never evicted.
            sizeLimit: 5Gi
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          matchLabelKeys: [pod-template-hash]
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: hearth
              app.kubernetes.io/instance: "hearth"
---
# Source: hearth/templates/service.yaml
apiVersion: v1
kind: Service
metadata:
  name: hearth-metrics
  namespace: "hearth-system"
  labels:
    app.kubernetes.io/instance: hearth
    app.kubernetes.io/name: hearth
    app.kubernetes.io/version: 0.2.0
spec:
  selector:
    app.kubernetes.io/name: hearth
    app.kubernetes.io/instance: "hearth"
  ports:
    - name: metrics
      port: 8443
      targetPort: metrics
      appProtocol: https
