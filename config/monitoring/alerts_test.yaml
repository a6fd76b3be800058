# promtool test rules config/monitoring/alerts_test.yaml
# The clock starts at 0 and there is a sample each minute, so a value of 60 means "since minute 1".
rule_files: [alerts.yaml]
tests:
  - name: a stuck phase names its tenant, and not a namesake or another phase
    interval: 1m
    input_series:
      - series: hearth_tenant_phase_since_timestamp_seconds{namespace="a", tenant="demo", phase="coredns", state="Failed"}
        values: 60x19 stale
      - series: hearth_tenant_phase_since_timestamp_seconds{namespace="a", tenant="demo", phase="coredns", state="Complete"}
        values: _x20 1200x40
      - series: hearth_tenant_phase_since_timestamp_seconds{namespace="a", tenant="demo", phase="proof", state="Complete"}
        values: 0x60
      - series: hearth_tenant_phase_since_timestamp_seconds{namespace="b", tenant="demo", phase="coredns", state="Complete"}
        values: 0x60
      - series: hearth_tenant_state{namespace="b", tenant="demo", state="Paused"}
        values: 1x60
    alert_rule_test:
      - {alertname: HearthPhaseStuck, eval_time: 11m, exp_alerts: []}
      - alertname: HearthPhaseStuck
        eval_time: 12m
        exp_alerts:
          - &stuck
            exp_labels: {severity: critical, namespace: a, tenant: demo, phase: coredns}
            exp_annotations:
              summary: The phase coredns of a/demo is stuck.
              description: Unfinished since 1970-01-01 00:01:00 +0000 UTC. For its last error, run kubectl -n a describe tcp demo
              runbook_url: docs/runbook.md#hearthphasestuck
      - {alertname: HearthPhaseStuck, eval_time: 26m, exp_alerts: []}

  - name: a stuck phase stays one alert while the operator moves to another pod
    interval: 1m
    input_series:
      - series: hearth_tenant_phase_since_timestamp_seconds{namespace="a", tenant="demo", phase="coredns", state="Failed", pod="old"}
        values: 60x14 stale
      - series: hearth_tenant_phase_since_timestamp_seconds{namespace="a", tenant="demo", phase="coredns", state="Failed", pod="new"}
        values: _x18 60x40
    alert_rule_test:
      - alertname: HearthPhaseStuck
        eval_time: 16m
        exp_alerts:
          - *stuck
      - alertname: HearthPhaseStuck
        eval_time: 30m
        exp_alerts:
          - *stuck

  - name: a tenant with no ready replica is reported once, and not for each phase
    interval: 1m
    input_series:
      - series: hearth_leader
        values: 1x60
      - series: hearth_tenant_phase_since_timestamp_seconds{namespace="a", tenant="demo", phase="coredns", state="Pending"}
        values: 60x60
      - series: hearth_tenant_phase_since_timestamp_seconds{namespace="a", tenant="demo", phase="proof", state="Pending"}
        values: 60x60
      - series: hearth_tenant_condition_since_timestamp_seconds{namespace="a", tenant="demo", condition="BootstrapReady", status="False", reason="NoReadyReplica"}
        values: 60x60
      - series: hearth_tenant_condition_since_timestamp_seconds{namespace="a", tenant="demo", condition="AdminKubeconfigReady", status="False", reason="NoReadyReplica"}
        values: 60x60
    promql_expr_test:
      - expr: count by (alertname) (ALERTS)
        eval_time: 30m
        exp_samples: [{labels: '{alertname="HearthAdminKubeconfigNotReady"}', value: 1}]

  - name: admin.conf that is not proven gives its latest reason
    interval: 1m
    input_series:
      - series: hearth_tenant_condition_since_timestamp_seconds{namespace="a", tenant="demo", condition="AdminKubeconfigReady", status="False", reason="Unproven"}
        values: 60x8 stale
      - series: hearth_tenant_condition_since_timestamp_seconds{namespace="a", tenant="demo", condition="AdminKubeconfigReady", status="False", reason="CredentialRefused"}
        values: _x9 60x50
      - series: hearth_tenant_condition_since_timestamp_seconds{namespace="a", tenant="well", condition="AdminKubeconfigReady", status="True", reason="Proven"}
        values: 0x60
    alert_rule_test:
      - {alertname: HearthAdminKubeconfigNotReady, eval_time: 11m, exp_alerts: []}
      - alertname: HearthAdminKubeconfigNotReady
        eval_time: 12m
        exp_alerts:
          - &unproven
            exp_labels: {severity: critical, namespace: a, tenant: demo}
            exp_annotations:
              summary: The admin kubeconfig of a/demo is not proven to work.
              description: AdminKubeconfigReady has been False since 1970-01-01 00:01:00 +0000 UTC. Its reason is CredentialRefused.
              runbook_url: docs/runbook.md#hearthadminkubeconfignotready

  - name: a tenant that wakes gets the full time to come up
    interval: 1m
    input_series:
      - series: hearth_tenant_state{namespace="a", tenant="demo", state="Sleeping"}
        values: 1x29 stale
      - series: hearth_tenant_condition_since_timestamp_seconds{namespace="a", tenant="demo", condition="AdminKubeconfigReady", status="False", reason="Sleeping"}
        values: 60x29 stale
      - series: hearth_tenant_condition_since_timestamp_seconds{namespace="a", tenant="demo", condition="AdminKubeconfigReady", status="False", reason="CredentialRefused"}
        values: _x30 60x30
    alert_rule_test:
      - {alertname: HearthAdminKubeconfigNotReady, eval_time: 38m, exp_alerts: []}
      - alertname: HearthAdminKubeconfigNotReady
        eval_time: 41m
        exp_alerts:
          - *unproven

  - name: a revocation that does not complete
    interval: 1m
    input_series:
      - series: hearth_leader
        values: 1x60
      - series: hearth_tenant_condition_since_timestamp_seconds{namespace="a", tenant="demo", condition="AdminKubeconfigReady", status="False", reason="RevocationPending"}
        values: 60x60
      - series: hearth_tenant_condition_since_timestamp_seconds{namespace="a", tenant="relapsed", condition="AdminKubeconfigReady", status="False", reason="Revoked"}
        values: 60x28 stale
      - series: hearth_tenant_condition_since_timestamp_seconds{namespace="a", tenant="relapsed", condition="AdminKubeconfigReady", status="False", reason="RevocationPending"}
        values: _x29 60x2 stale
    alert_rule_test:
      - {alertname: HearthRevocationPending, eval_time: 6m, exp_alerts: []}
      - alertname: HearthRevocationPending
        eval_time: 7m
        exp_alerts:
          - exp_labels: {severity: critical, namespace: a, tenant: demo}
            exp_annotations:
              summary: The revoked admin kubeconfig of a/demo may still work.
              description: Hearth has yet to see every replica refuse it. AdminKubeconfigReady has been False since 1970-01-01 00:01:00 +0000 UTC.
              runbook_url: docs/runbook.md#hearthrevocationpending
    promql_expr_test:
      - expr: count by (alertname) (ALERTS)
        eval_time: 30m
        exp_samples: [{labels: '{alertname="HearthRevocationPending"}', value: 1}]

  - name: a rollout that does not finish
    interval: 1m
    input_series:
      - series: hearth_tenant_condition_since_timestamp_seconds{namespace="a", tenant="demo", condition="RolledOut", status="False", reason="RolloutStuck"}
        values: 60x60
      - series: hearth_tenant_condition_since_timestamp_seconds{namespace="a", tenant="demo", condition="Ready", status="False", reason="RolloutStuck"}
        values: 60x60
      - series: hearth_tenant_condition_since_timestamp_seconds{namespace="a", tenant="well", condition="RolledOut", status="True", reason="Complete"}
        values: 0x60
    alert_rule_test:
      - {alertname: HearthRolloutStuck, eval_time: 16m, exp_alerts: []}
      - alertname: HearthRolloutStuck
        eval_time: 17m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: a, tenant: demo}
            exp_annotations:
              summary: The pods of a/demo do not match its spec.
              description: RolledOut has been False since 1970-01-01 00:01:00 +0000 UTC. The reason of Ready is RolloutStuck.
              runbook_url: docs/runbook.md#hearthrolloutstuck

  - name: a deletion that does not finish is the tenant's only alert
    interval: 1m
    input_series:
      - series: hearth_leader
        values: 1x60
      - series: hearth_tenant_state{namespace="a", tenant="demo", state="Deleting"}
        values: 1x60
      - series: hearth_tenant_deletion_timestamp_seconds{namespace="a", tenant="demo"}
        values: 60x60
      - series: hearth_tenant_condition_since_timestamp_seconds{namespace="a", tenant="demo", condition="AdminKubeconfigReady", status="False", reason="Deleting"}
        values: 60x60
      - series: hearth_tenant_condition_since_timestamp_seconds{namespace="a", tenant="demo", condition="RolledOut", status="False", reason="Deleting"}
        values: 60x60
    alert_rule_test:
      - {alertname: HearthDeletionStuck, eval_time: 16m, exp_alerts: []}
      - alertname: HearthDeletionStuck
        eval_time: 17m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: a, tenant: demo}
            exp_annotations:
              summary: The deletion of a/demo does not finish.
              description: It was asked for at 1970-01-01 00:01:00 +0000 UTC.
              runbook_url: docs/runbook.md#hearthdeletionstuck
    promql_expr_test:
      - expr: count by (alertname) (ALERTS)
        eval_time: 30m
        exp_samples: [{labels: '{alertname="HearthDeletionStuck"}', value: 1}]

  - name: repairs count while they are recent, and a count that falls is no repair
    interval: 1m
    input_series:
      - series: hearth_tenant_repairs{namespace="a", tenant="demo"}
        values: 0+1x4 5x50
      - series: hearth_tenant_repairs{namespace="a", tenant="long-ago"}
        values: 100x60
      - series: hearth_tenant_repairs{namespace="a", tenant="addon-off"}
        values: 100x2 50x50
    alert_rule_test:
      - {alertname: HearthRepeatedDrift, eval_time: 4m, exp_alerts: []}
      - alertname: HearthRepeatedDrift
        eval_time: 10m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: a, tenant: demo}
            exp_annotations:
              summary: Something in a/demo keeps changing Hearth's objects.
              description: Hearth has put them back 5 times in 1h 0m 0s.
              runbook_url: docs/runbook.md#hearthrepeateddrift

  - name: a certificate of a year is late a month ahead, and one of an hour only after its renewal was due
    interval: 1m
    input_series:
      - series: hearth_tenant_certificate_expiry_timestamp_seconds{namespace="a", tenant="yearly"}
        values: 2592600x60
      - series: hearth_tenant_certificate_validity_seconds{namespace="a", tenant="yearly"}
        values: 31536000x60
      - series: hearth_tenant_certificate_expiry_timestamp_seconds{namespace="a", tenant="hourly"}
        values: 3600x60
      - series: hearth_tenant_certificate_validity_seconds{namespace="a", tenant="hourly"}
        values: 3600x60
    alert_rule_test:
      - {alertname: HearthCertificateExpiring, eval_time: 10m, exp_alerts: []}
      - alertname: HearthCertificateExpiring
        eval_time: 44m
        exp_alerts:
          - &yearly
            exp_labels: {severity: warning, namespace: a, tenant: yearly}
            exp_annotations:
              summary: A certificate of a/yearly is near its expiry.
              description: It expires at 1970-01-31 00:10:00 +0000 UTC. Either a renewal has failed, or it is a CA.
              runbook_url: docs/runbook.md#hearthcertificateexpiring
      - alertname: HearthCertificateExpiring
        eval_time: 50m
        exp_alerts:
          - *yearly
          - exp_labels: {severity: warning, namespace: a, tenant: hourly}
            exp_annotations:
              summary: A certificate of a/hourly is near its expiry.
              description: It expires at 1970-01-01 01:00:00 +0000 UTC. Either a renewal has failed, or it is a CA.
              runbook_url: docs/runbook.md#hearthcertificateexpiring

  - name: sleeping, paused and revoked tenants page nobody
    interval: 1m
    input_series:
      - series: hearth_leader
        values: 1x60
      - series: hearth_tenant_state{namespace="a", tenant="asleep", state="Sleeping"}
        values: 1x60
      - series: hearth_tenant_condition_since_timestamp_seconds{namespace="a", tenant="asleep", condition="AdminKubeconfigReady", status="False", reason="Sleeping"}
        values: 60x60
      - series: hearth_tenant_condition_since_timestamp_seconds{namespace="a", tenant="asleep", condition="RolledOut", status="False", reason="Pending"}
        values: 60x60
      - series: hearth_tenant_phase_since_timestamp_seconds{namespace="a", tenant="asleep", phase="coredns", state="Failed"}
        values: 60x60
      - series: hearth_tenant_certificate_expiry_timestamp_seconds{namespace="a", tenant="asleep"}
        values: 86400x60
      - series: hearth_tenant_certificate_validity_seconds{namespace="a", tenant="asleep"}
        values: 31536000x60
      - series: hearth_tenant_state{namespace="a", tenant="paused", state="Paused"}
        values: 1x60
      - series: hearth_tenant_condition_since_timestamp_seconds{namespace="a", tenant="paused", condition="AdminKubeconfigReady", status="False", reason="RevocationPending"}
        values: 60x60
      - series: hearth_tenant_condition_since_timestamp_seconds{namespace="a", tenant="paused", condition="RolledOut", status="False", reason="Pending"}
        values: 60x60
      - series: hearth_tenant_phase_since_timestamp_seconds{namespace="a", tenant="paused", phase="coredns", state="Failed"}
        values: 60x60
      - series: hearth_tenant_certificate_expiry_timestamp_seconds{namespace="a", tenant="paused"}
        values: 86400x60
      - series: hearth_tenant_certificate_validity_seconds{namespace="a", tenant="paused"}
        values: 31536000x60
      - series: hearth_tenant_deletion_timestamp_seconds{namespace="a", tenant="paused"}
        values: 60x60
      - series: hearth_tenant_state{namespace="a", tenant="revoked", state="Ready"}
        values: 1x60
      - series: hearth_tenant_condition_since_timestamp_seconds{namespace="a", tenant="revoked", condition="AdminKubeconfigReady", status="False", reason="Revoked"}
        values: 60x60
    promql_expr_test:
      - expr: count by (alertname) (ALERTS)
        eval_time: 50m
        exp_samples: []

  - name: a broken DataStore is one page, also while its tenants recover
    interval: 1m
    input_series:
      - series: hearth_leader
        values: 1x60
      - series: hearth_datastore_condition_since_timestamp_seconds{namespace="hearth-system", datastore="default", condition="Ready", status="False", reason="Alarm"}
        values: 60x29 stale
      - series: hearth_datastore_condition_since_timestamp_seconds{namespace="hearth-system", datastore="default", condition="Ready", status="True", reason="Ready"}
        values: _x30 1800x30
      - series: hearth_datastore_condition_since_timestamp_seconds{namespace="hearth-system", datastore="well", condition="Ready", status="True", reason="Ready"}
        values: 0x60
      - series: hearth_datastore_size_bytes{namespace="hearth-system", datastore="default"}
        values: 100x29 10x30
      - series: hearth_datastore_quota_bytes{namespace="hearth-system", datastore="default"}
        values: 100x60
      - series: hearth_tenant_state{namespace="a", tenant="one", state="DataStoreNotReady"}
        values: 1x29 stale
      - series: hearth_tenant_condition_since_timestamp_seconds{namespace="a", tenant="one", condition="AdminKubeconfigReady", status="False", reason="DataStoreNotReady"}
        values: 60x31 stale
      - series: hearth_tenant_condition_since_timestamp_seconds{namespace="a", tenant="one", condition="RolledOut", status="False", reason="Pending"}
        values: 60x31 stale
      - series: hearth_tenant_phase_since_timestamp_seconds{namespace="a", tenant="one", phase="coredns", state="Failed"}
        values: 60x31 stale
      - series: hearth_tenant_certificate_expiry_timestamp_seconds{namespace="a", tenant="one"}
        values: 86400x30 stale
      - series: hearth_tenant_certificate_validity_seconds{namespace="a", tenant="one"}
        values: 31536000x60
      - series: hearth_tenant_state{namespace="a", tenant="two", state="DataStoreNotReady"}
        values: 1x29 stale
      - series: hearth_tenant_deletion_timestamp_seconds{namespace="a", tenant="two"}
        values: 60x31 stale
    alert_rule_test:
      - {alertname: HearthDataStoreNotReady, eval_time: 3m, exp_alerts: []}
      - alertname: HearthDataStoreNotReady
        eval_time: 4m
        exp_alerts:
          - exp_labels: {severity: critical, namespace: hearth-system, datastore: default}
            exp_annotations:
              summary: The DataStore default is not ready, and nor is any tenant on it.
              description: Ready has been False since 1970-01-01 00:01:00 +0000 UTC. Its reason is Alarm.
              runbook_url: docs/runbook.md#hearthdatastorenotready
    promql_expr_test:
      - expr: count by (alertname) (ALERTS)
        eval_time: 29m
        exp_samples: [{labels: '{alertname="HearthDataStoreNotReady"}', value: 1}]
      - expr: count by (alertname) (ALERTS)
        eval_time: 33m
        exp_samples: [{labels: '{alertname="HearthDataStoreNotReady"}', value: 1}]
      - expr: count by (alertname) (ALERTS)
        eval_time: 40m
        exp_samples: []

  - name: a DataStore that fills up
    interval: 1m
    input_series:
      - series: hearth_datastore_size_bytes{namespace="hearth-system", datastore="default"}
        values: 70+1x20
      - series: hearth_datastore_quota_bytes{namespace="hearth-system", datastore="default"}
        values: 100x20
    alert_rule_test:
      - {alertname: HearthDataStoreNearlyFull, eval_time: 10m, exp_alerts: []}
      - alertname: HearthDataStoreNearlyFull
        eval_time: 15m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: hearth-system, datastore: default}
            exp_annotations:
              summary: The DataStore default is nearly full.
              description: It uses 85% of its quota. Once that is reached, none of its tenants can write.
              runbook_url: docs/runbook.md#hearthdatastorenearlyfull

  - name: a standby alone is no operator
    interval: 1m
    input_series:
      - series: hearth_leader{pod="leader"}
        values: 1x9 stale
      - series: hearth_leader{pod="standby"}
        values: 0x60
    alert_rule_test:
      - {alertname: HearthOperatorAbsent, eval_time: 9m, exp_alerts: []}
      - {alertname: HearthOperatorAbsent, eval_time: 14m, exp_alerts: []}
      - alertname: HearthOperatorAbsent
        eval_time: 15m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: No Hearth operator is reporting.
              description: Tenants go on serving, but their status is stale, and no other Hearth alert can fire.
              runbook_url: docs/runbook.md#hearthoperatorabsent

  - name: controllers that do not lead are reported, unless the whole tenant is down
    interval: 1m
    input_series:
      - series: hearth_tenant_condition_since_timestamp_seconds{namespace="a", tenant="demo", condition="ControllersReady", status="False", reason="NotLeading"}
        values: 60x20
      - series: hearth_tenant_condition_since_timestamp_seconds{namespace="a", tenant="down", condition="ControllersReady", status="False", reason="NoReadyReplica"}
        values: 60x20
    alert_rule_test:
      - {alertname: HearthControllersNotReady, eval_time: 6m, exp_alerts: []}
      - alertname: HearthControllersNotReady
        eval_time: 7m
        exp_alerts:
          - exp_labels: {severity: critical, namespace: a, tenant: demo}
            exp_annotations:
              summary: The controller manager or the scheduler of a/demo is not at work.
              description: ControllersReady has been False since 1970-01-01 00:01:00 +0000 UTC. The API may serve, but new workloads do not start.
              runbook_url: docs/runbook.md#hearthcontrollersnotready

  - name: workers that are cut off are reported, and those of a tenant that is down or asleep are not
    interval: 1m
    input_series:
      - series: hearth_tenant_condition_since_timestamp_seconds{namespace="a", tenant="demo", condition="WorkersConnected", status="False", reason="LeasesExpired"}
        values: 60x20
      - series: hearth_tenant_condition_since_timestamp_seconds{namespace="a", tenant="down", condition="WorkersConnected", status="False", reason="NoReadyReplica"}
        values: 60x20
      - series: hearth_tenant_condition_since_timestamp_seconds{namespace="a", tenant="woken", condition="WorkersConnected", status="False", reason="KubeletsUnreachable"}
        values: _x10 60x10
      - series: hearth_tenant_state{namespace="a", tenant="woken", state="Sleeping"}
        values: 1x9
    alert_rule_test:
      - {alertname: HearthWorkersDisconnected, eval_time: 11m, exp_alerts: []}
      - alertname: HearthWorkersDisconnected
        eval_time: 12m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: a, tenant: demo}
            exp_annotations:
              summary: The workers of a/demo and its control plane do not reach each other.
              description: WorkersConnected has been False since 1970-01-01 00:01:00 +0000 UTC. Its message names the path to check.
              runbook_url: docs/runbook.md#hearthworkersdisconnected

  - name: an endpoint that may lead nowhere is reported, unless the tenant is paused
    interval: 1m
    input_series:
      - series: hearth_tenant_condition_since_timestamp_seconds{namespace="a", tenant="demo", condition="EndpointRouted", status="False", reason="EndpointFromInfrastructure"}
        values: 60x10
      - series: hearth_tenant_state{namespace="a", tenant="demo", state="Paused"}
        values: 1x2 stale
    alert_rule_test:
      - {alertname: HearthEndpointNotRouted, eval_time: 2m, exp_alerts: []}
      - alertname: HearthEndpointNotRouted
        eval_time: 5m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: a, tenant: demo}
            exp_annotations:
              summary: The endpoint of a/demo may lead nowhere.
              description: Its Cluster has an endpoint that is not the tenant's own. If that is a provider's load balancer, no worker can join.
              runbook_url: docs/runbook.md#hearthendpointnotrouted

  - name: an etcd that is known not to work is reported
    interval: 1m
    input_series:
      - series: hearth_datastore_condition_since_timestamp_seconds{namespace="hearth-system", datastore="own", condition="VersionSupported", status="True", reason="Supported"}
        values: 1x2 stale
      - series: hearth_datastore_condition_since_timestamp_seconds{namespace="hearth-system", datastore="own", condition="VersionSupported", status="False", reason="VersionUnsupported"}
        values: _x3 180x5
    alert_rule_test:
      - {alertname: HearthDataStoreVersionUnsupported, eval_time: 2m, exp_alerts: []}
      - alertname: HearthDataStoreVersionUnsupported
        eval_time: 5m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: hearth-system, datastore: own}
            exp_annotations:
              summary: The DataStore own runs an etcd that is known not to work.
              description: It keeps the tenants that it has, and takes no new one.
              runbook_url: docs/runbook.md#hearthdatastoreversionunsupported

  - name: a failing health check is reported by its name
    interval: 1m
    input_series:
      - series: hearth_health_check_failing{namespace="hearth-system", check="lists"}
        values: 0x4 1x10
      - series: hearth_health_check_failing{namespace="hearth-system", check="workers"}
        values: 0x15
    alert_rule_test:
      - {alertname: HearthOperatorUnhealthy, eval_time: 4m, exp_alerts: []}
      - alertname: HearthOperatorUnhealthy
        eval_time: 6m
        exp_alerts:
          - exp_labels: {severity: critical, namespace: hearth-system, check: lists}
            exp_annotations:
              summary: The Hearth operator fails its health check "lists".
              description: It runs, but the status of some or all tenants is stale.
              runbook_url: docs/runbook.md#hearthoperatorunhealthy

  - name: late backups are reported, also in sleep, but not where none was asked for or the store is at fault
    interval: 10m
    input_series:
      - series: hearth_tenant_condition_since_timestamp_seconds{namespace="a", tenant="demo", condition="BackupCurrent", status="False", reason="BackupFailed"}
        values: 60x10
      - series: hearth_tenant_state{namespace="a", tenant="demo", state="Sleeping"}
        values: 1x10
      - series: hearth_tenant_condition_since_timestamp_seconds{namespace="a", tenant="none", condition="BackupCurrent", status="False", reason="NoBackupStore"}
        values: 60x10
      - series: hearth_tenant_condition_since_timestamp_seconds{namespace="a", tenant="other", condition="BackupCurrent", status="False", reason="BackupStoreNotReady"}
        values: 60x10
    alert_rule_test:
      - {alertname: HearthBackupNotCurrent, eval_time: 60m, exp_alerts: []}
      - alertname: HearthBackupNotCurrent
        eval_time: 70m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: a, tenant: demo}
            exp_annotations:
              summary: The backups of a/demo are behind their schedule.
              description: BackupCurrent has been False since 1970-01-01 00:01:00 +0000 UTC. Its message says why.
              runbook_url: docs/runbook.md#hearthbackupnotcurrent

  - name: a BackupStore that is not ready, and a restore that does not complete, are reported
    interval: 1m
    input_series:
      - series: hearth_backupstore_condition_since_timestamp_seconds{namespace="hearth-system", backupstore="default", condition="Ready", status="False", reason="BucketFailed"}
        values: 60x40
      - series: hearth_restore_unfinished_since_timestamp_seconds{namespace="a", tenant="demo", restore="undo", stage="Checking"}
        values: 60x40
    alert_rule_test:
      - {alertname: HearthBackupStoreNotReady, eval_time: 15m, exp_alerts: []}
      - alertname: HearthBackupStoreNotReady
        eval_time: 17m
        exp_alerts:
          - exp_labels: {severity: critical, namespace: hearth-system, backupstore: default}
            exp_annotations:
              summary: The BackupStore default is not ready, so none of its tenants is backed up.
              description: Ready has been False since 1970-01-01 00:01:00 +0000 UTC. Its message has the bucket's answer.
              runbook_url: docs/runbook.md#hearthbackupstorenotready
      - {alertname: HearthRestoreStuck, eval_time: 30m, exp_alerts: []}
      - alertname: HearthRestoreStuck
        eval_time: 32m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: a, tenant: demo, restore: undo}
            exp_annotations:
              summary: The restore undo of a/demo does not complete.
              description: It was asked for at 1970-01-01 00:01:00 +0000 UTC. If it is only refused, it runs as soon as the cause is gone.
              runbook_url: docs/runbook.md#hearthrestorestuck

  - name: a missing member is reported while etcd serves, and a tenant before its quota
    interval: 1m
    input_series:
      - series: hearth_datastore_condition_since_timestamp_seconds{namespace="hearth-system", datastore="default", condition="MembersHealthy", status="False", reason="MemberDown"}
        values: 60x10
      - series: hearth_datastore_condition_since_timestamp_seconds{namespace="hearth-system", datastore="down", condition="MembersHealthy", status="False", reason="QuorumLost"}
        values: 60x10
      - series: hearth_datastore_condition_since_timestamp_seconds{namespace="hearth-system", datastore="down", condition="Ready", status="False", reason="Unreachable"}
        values: 60x10
      - series: hearth_tenant_storage_bytes{namespace="a", tenant="demo"}
        values: 50+5x10
      - series: hearth_tenant_storage_quota_bytes{namespace="a", tenant="demo"}
        values: 100x10
    alert_rule_test:
      - {alertname: HearthDataStoreMemberUnhealthy, eval_time: 5m, exp_alerts: []}
      - alertname: HearthDataStoreMemberUnhealthy
        eval_time: 7m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: hearth-system, datastore: default}
            exp_annotations:
              summary: The DataStore default serves with a member missing.
              description: MembersHealthy has been False since 1970-01-01 00:01:00 +0000 UTC. One more fault would stop all its tenants.
              runbook_url: docs/runbook.md#hearthdatastorememberunhealthy
      - {alertname: HearthTenantNearQuota, eval_time: 6m, exp_alerts: []}
      - alertname: HearthTenantNearQuota
        eval_time: 8m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: a, tenant: demo}
            exp_annotations:
              summary: The tenant a/demo is near its storage quota.
              description: It uses 90% of it. At the quota it can add no object.
              runbook_url: docs/runbook.md#hearthtenantnearquota

  - name: a route that is not accepted is reported, unless it only waits for something else
    interval: 1m
    input_series:
      - series: hearth_tenant_condition_since_timestamp_seconds{namespace="a", tenant="demo", condition="RouteReady", status="False", reason="GatewayNotFound"}
        values: 60x10
      - series: hearth_tenant_condition_since_timestamp_seconds{namespace="a", tenant="new", condition="RouteReady", status="False", reason="Pending"}
        values: 60x10
    alert_rule_test:
      - {alertname: HearthRouteNotReady, eval_time: 5m, exp_alerts: []}
      - alertname: HearthRouteNotReady
        eval_time: 7m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: a, tenant: demo}
            exp_annotations:
              summary: The Gateway does not take the routes of a/demo.
              description: RouteReady has been False since 1970-01-01 00:01:00 +0000 UTC. Its message names the Gateway, the listener or the host at fault.
              runbook_url: docs/runbook.md#hearthroutenotready

  - name: a move that does not complete is reported, and one that has is not
    interval: 1m
    input_series:
      - series: hearth_tenant_condition_since_timestamp_seconds{namespace="a", tenant="demo", condition="Moved", status="False", reason="RevisionBehind"}
        values: 60x20
      - series: hearth_tenant_condition_since_timestamp_seconds{namespace="a", tenant="done", condition="Moved", status="True", reason="Complete"}
        values: 60x20
    alert_rule_test:
      - {alertname: HearthMoveStuck, eval_time: 15m, exp_alerts: []}
      - alertname: HearthMoveStuck
        eval_time: 17m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: a, tenant: demo}
            exp_annotations:
              summary: The move of a/demo to another DataStore does not complete.
              description: Moved has been False since 1970-01-01 00:01:00 +0000 UTC. Its message says what the move waits for.
              runbook_url: docs/runbook.md#hearthmovestuck

  - name: a pool that stays empty is reported
    interval: 1m
    input_series:
      - series: hearth_pool_empty_since_timestamp_seconds{namespace="a", pool="ci"}
        values: 60x15
    alert_rule_test:
      - {alertname: HearthPoolEmpty, eval_time: 10m, exp_alerts: []}
      - alertname: HearthPoolEmpty
        eval_time: 12m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: a, pool: ci}
            exp_annotations:
              summary: The pool a/ci stays empty, so claims on it wait.
              description: It has had no spare ready since 1970-01-01 00:01:00 +0000 UTC. The message of its Ready says why.
              runbook_url: docs/runbook.md#hearthpoolempty
