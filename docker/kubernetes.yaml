# Nodes on a PostgreSQL that you run. docs/cluster.md explains it, and says how far it has been tried.
#   kubectl create secret generic baize --from-literal=BAIZE_DATABASE=postgresql://USER:PASSWORD@HOST/NAME
#   kubectl apply -f docker/kubernetes.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: baize
  labels: {app.kubernetes.io/name: baize}
spec:
  # The autoscaler sets the replicas.
  selector:
    matchLabels: {app.kubernetes.io/name: baize}
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  template:
    metadata:
      labels: {app.kubernetes.io/name: baize}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 15
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: baize}
      containers:
        - name: server
          # There is no ready image. Build it, push it where your cluster can pull it, and name it here.
          image: baize
          ports:
            - {name: http, containerPort: 8147}
          # Any other variable of the server's can go in the secret too.
          envFrom:
            - secretRef: {name: baize}
          env:
            - name: POD_IP
              valueFrom:
                fieldRef: {fieldPath: status.podIP}
            # For IPv6 pods, write [$(POD_IP)]:8147, and set BAIZE_LISTEN to "::".
            - {name: BAIZE_NODE_ADDRESS, value: "$(POD_IP):8147"}
            # With no limit on CPU, the server would start a loop for each core of the machine.
            - {name: BAIZE_THREADS, value: "1"}
            - {name: BAIZE_LOG_FORMAT, value: json}
          resources:
            requests: {cpu: "1", memory: 256Mi}
            limits: {memory: 1Gi}
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 1
            failureThreshold: 120
          # It stays alive while the database is away, and keeps its players.
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 5
            timeoutSeconds: 3
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 2
            timeoutSeconds: 4
          lifecycle:
            # So that the Service has dropped this pod before its players dial again.
            preStop:
              exec: {command: [sleep, "5"]}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
---
apiVersion: v1
kind: Service
metadata:
  name: baize
  labels: {app.kubernetes.io/name: baize}
spec:
  type: LoadBalancer
  # It keeps the players' addresses, by which the limits go.
  externalTrafficPolicy: Local
  selector: {app.kubernetes.io/name: baize}
  ports:
    - {name: http, port: 80, targetPort: http}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: baize
  labels: {app.kubernetes.io/name: baize}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: baize}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: baize
  labels: {app.kubernetes.io/name: baize}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: baize}
  minReplicas: 2
  # With the one that an upgrade adds, they fit in PostgreSQL's usual 100 connections.
  maxReplicas: 8
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 50}
  behavior:
    # Each pod that goes is a moment's pause for its players.
    scaleDown:
      stabilizationWindowSeconds: 900
      policies:
        - {type: Pods, value: 1, periodSeconds: 120}
