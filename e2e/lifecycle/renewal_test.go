package lifecycle

import (
	"bytes"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"maps"
	"net/url"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/e2e/internal/suite"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/internal/sandbox/expect"
	"hearth.dev/hearth/resources"
)

func servedCertificate(t *testing.T, route *rest.Config) *x509.Certificate {
	t.Helper()
	config, err := rest.TLSConfigFor(route)
	sandbox.Must(t, err)
	server, err := url.Parse(route.Host)
	sandbox.Must(t, err)
	connection, err := (&tls.Dialer{Config: config}).DialContext(t.Context(), "tcp", server.Host)
	sandbox.Must(t, err)
	defer connection.Close()
	return connection.(*tls.Conn).ConnectionState().PeerCertificates[0]
}

// waitForRenewal waits until every leaf has been issued since a time, and status knows.
func waitForRenewal(t *testing.T, tenant *sandbox.Tenant, since time.Time) {
	t.Helper()
	sandbox.Eventually(t, func() error {
		expiry := time.Now().AddDate(100, 0, 0)
		for place, leaf := range leavesOf(t, tenant) {
			// Certificates are backdated by five minutes.
			if issued := leaf.NotBefore.Add(5 * time.Minute); issued.Before(since) {
				return fmt.Errorf("%s dates from %s", place, issued)
			}
			if leaf.NotAfter.Before(expiry) {
				expiry = leaf.NotAfter
			}
		}
		if shown := tenant.Get(t).Status.Certificates.NextExpiry; !shown.Time.Equal(expiry) {
			return fmt.Errorf("status.certificates.nextExpiry is %s, want %s", shown, expiry)
		}
		return nil
	})
}

func leavesAreRenewedWithNoEvent(t *testing.T, tenant *sandbox.Tenant) {
	check := startSteadyClient(t, tenant.AdminConf(t))
	stayedAvailable := expect.StaysTrue(t, tenant, v1alpha1.AvailableCondition)
	old := servedCertificate(t, tenant.AdminConfig(t))
	waitForRenewal(t, tenant, ageLeaves(t, tenant))
	tenant.WaitTrue(t, v1alpha1.ReadyCondition)
	waitForOldPodsToEnd(t, tenant)
	for _, route := range tenant.EveryRoute(t) {
		if served := servedCertificate(t, route); !served.NotAfter.After(old.NotAfter) {
			t.Errorf("%s serves a certificate that expires at %s, as before", route.Host, served.NotAfter)
		}
	}
	check()
	stayedAvailable()
}

func TestASleepingTenantKeepsItsCertificatesInOrder(t *testing.T) {
	t.Parallel()
	site := suite.NewPrivateSite(t)
	tenant := site.CreateTenant(t, "demo", sandbox.Replicas(0))
	tenant.WaitTrue(t, v1alpha1.CertificatesReadyCondition)

	t.Run("the clock alone renews them", func(t *testing.T) {
		waitForRenewal(t, tenant, ageLeaves(t, tenant))
		if tcp := tenant.Get(t); time.Until(tcp.Status.Certificates.NextRenewal.Time) < 220*24*time.Hour {
			t.Errorf("the next renewal is at %s", tcp.Status.Certificates.NextRenewal)
		}
	})
	t.Run("renewAfter forces it", func(t *testing.T) {
		// Certificates hold whole seconds, and only older ones are reissued.
		since := time.Now().Truncate(time.Second).Add(time.Second)
		time.Sleep(time.Until(since))
		suite.OpenManual(t, site, "certificates.md").Run(t, "Renew now")
		waitForRenewal(t, tenant, since)
	})
	t.Run("a corrupt leaf is reissued, and no other", func(t *testing.T) {
		name := client.ObjectKey{Namespace: tenant.Namespace, Name: resources.CertificatesSecretName(tenant.Name)}
		for spoilt, place := range map[string]string{
			"apiserver.crt":          "apiserver.crt",
			"front-proxy-client.key": "front-proxy-client.crt",
			"scheduler.conf":         "scheduler.conf",
		} {
			before := leavesOf(t, tenant)
			site.SpoilSecret(t, name, spoilt)
			sandbox.Eventually(t, func() error {
				if bytes.Equal(tenant.Secret(t, name.Name).Data[spoilt], []byte("not PEM")) {
					return fmt.Errorf("%s is still corrupt", spoilt)
				}
				return nil
			})
			after := leavesOf(t, tenant)
			maps.DeleteFunc(after, func(place string, leaf *x509.Certificate) bool { return leaf.Equal(before[place]) })
			if len(after) != 1 || after[name.Name+"/"+place] == nil {
				t.Errorf("after %s was spoilt, %d certificates changed; want only %s", spoilt, len(after), place)
			}
		}
	})
	t.Run("a corrupt CA is not replaced, even by a rotation", func(t *testing.T) {
		name := client.ObjectKey{Namespace: tenant.Namespace, Name: v1alpha1.CASecretName(tenant.Name)}
		mend := site.SpoilSecret(t, name, corev1.TLSPrivateKeyKey)
		tenant.WaitFalse(t, v1alpha1.CertificatesReadyCondition, v1alpha1.SecretInvalidReason)
		version := tenant.Secret(t, name.Name).ResourceVersion
		tenant.Update(t, func(tcp *v1alpha1.TenantControlPlane) { tcp.Spec.Certificates.CARotation.ID = "1" })
		tenant.WaitFalse(t, v1alpha1.CertificatesReadyCondition, v1alpha1.SecretInvalidReason)
		if tenant.Secret(t, name.Name).ResourceVersion != version {
			t.Error("the corrupt CA was written to")
		}
		mend()
		waitForCAStage(t, tenant, v1alpha1.RotationTrustingBoth)
	})
	t.Run("a rotation cannot overtake another, or inherit its dropOld", func(t *testing.T) {
		ask := func(id string, dropOld bool) error {
			return tenant.TryUpdate(t, func(tcp *v1alpha1.TenantControlPlane) {
				tcp.Spec.Certificates.CARotation = v1alpha1.Rotation{ID: id, DropOld: dropOld}
			})
		}
		sandbox.Must(t, ask("1", true))
		expect.Verdict(t, "a new id beside the old dropOld", ask("2", true), "dropOld is still set")
		sandbox.Must(t, ask("2", false))
		tenant.WaitFalse(t, v1alpha1.RolledOutCondition, v1alpha1.RotationRefusedReason)
	})
	t.Run("a validity too short to renew in time is refused", func(t *testing.T) {
		short := sandbox.Manifest(t, "TenantControlPlane", site.Namespace, "short",
			"version: v1.34.3, certificates: {validity: 59m}")
		expect.Verdict(t, "59m", site.Client.Create(t.Context(), short, client.DryRunAll), "from 1h")
	})
}
