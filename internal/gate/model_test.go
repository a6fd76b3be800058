package gate

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"sigs.k8s.io/cluster-api/util/conditions"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/status"
)

const (
	interleavings = 600
	stepsPerRun   = 500
)

// The model runs Publish, Certify, Audit, their use for a claim and the status writer as they are. Only what a
// kubeconfig looks like is made simple: "host/serial", where a new credential gets a new serial.
func TestTrueNeverCoversUnprovenBytesInAnyInterleaving(t *testing.T) {
	opened, openedClaims := 0, 0
	for seed := range uint64(interleavings) {
		m := newModel(seed)
		if err := m.run(t.Context()); err != nil {
			t.Fatalf("seed %d: %v\nstatus: %+v", seed, err, m.tenant.live().Status)
		}
		opened, openedClaims = opened+m.openedUnderFaults, openedClaims+m.claimOpenedUnderFaults
	}
	if opened < interleavings/5 || openedClaims < interleavings/10 {
		t.Errorf("the gates opened only %d and %d times while faults went on, so the model checks little", opened,
			openedClaims)
	}
}

type model struct {
	world
	controllers                               []*coroutine
	openedUnderFaults, claimOpenedUnderFaults int
	// secretAtProof is the Secret as it was when soot's latest proof ended.
	secretAtProof secretVersion
}

func newModel(seed uint64) *model {
	m := &model{world: world{
		random: rand.New(rand.NewPCG(seed, 0)), faulty: true, storage: true, proven: map[string]bool{},
		provenForClaim: map[string]bool{},
	}}
	tcp := &v1alpha1.TenantControlPlane{}
	tcp.Name, tcp.UID, tcp.Generation, tcp.ResourceVersion, tcp.Spec.ControlPlaneEndpoint.Host = "demo", "uid", 1, "0", "a"
	tcp.Status.AcceptedSpec = "a"
	m.tenant.add(tcp)
	m.secret.add(secretVersion{})
	m.ready.add(true)
	claim := &v1alpha1.TenantClaim{}
	claim.Name, claim.UID, claim.Generation, claim.ResourceVersion = "job", "claim", 1, "0"
	m.claim.add(claim)
	m.copied.add(secretVersion{})
	return m
}

func (m *model) run(ctx context.Context) error {
	m.restart(ctx)
	defer m.crash()
	for range stepsPerRun {
		if m.random.IntN(45) == 0 {
			m.disturb(ctx)
		} else if err := m.step(); err != nil {
			return err
		}
	}

	m.faulty, m.storage = false, true
	m.ready.add(true)
	m.ready.catchUp()
	for range 20 * stepsPerRun {
		if err := m.step(); err != nil {
			return err
		}
		if m.settled() {
			return m.checkRestartIsQuiet(ctx)
		}
	}
	return errors.New("the gate stays shut after the faults have stopped")
}

func (m *model) settled() bool {
	tcp := m.tenant.live()
	return status.Holds(tcp, v1alpha1.AdminKubeconfigReadyCondition) &&
		Admin(tcp).Covers(m.secret.live().files) && !m.secret.live().tampered && m.claimHasSettled()
}

func (m *model) checkRestartIsQuiet(ctx context.Context) error {
	m.restart(ctx)
	for range 24 {
		if err := m.step(); err != nil {
			return err
		}
		if !m.settled() {
			return errors.New("a restart has shut the gate")
		}
	}
	return nil
}

// step lets one controller make one request, or one cache take one event, and then checks the promise.
func (m *model) step() error {
	before, claimWasOpen := m.tenant.live(), OfClaim(m.claim.live()).IsOpen()
	switch m.random.IntN(22) {
	case 0, 1, 2:
		m.controllers[0].resume()
	case 3, 4, 5:
		m.controllers[1].resume()
	case 6:
		m.controllers[2].resume()
	case 7, 8, 9:
		m.tenant.advance()
	case 10, 11:
		m.secret.advance()
		m.ready.advance()
	case 12, 13, 14:
		m.controllers[3].resume()
	case 15, 16, 17:
		m.controllers[4].resume()
	case 18, 19, 20:
		m.claim.advance()
	default:
		m.copied.advance()
	}
	if m.faulty && !claimWasOpen && OfClaim(m.claim.live()).IsOpen() {
		m.claimOpenedUnderFaults++
	}
	if err := m.checkClaim(); err != nil {
		return err
	}

	tcp, secret := m.tenant.live(), m.secret.live()
	g, fingerprint := Admin(tcp), tcp.Status.AdminKubeconfig.Fingerprint
	justOpened := g.IsOpen() && !Admin(before).IsOpen()
	if justOpened && m.faulty {
		m.openedUnderFaults++
	}
	switch {
	case !g.IsOpen():
	case !m.proven[fingerprint]:
		return errors.New("a True names bytes that were never proven")
	case !conditions.IsTrue(tcp, v1alpha1.DataStoreReadyCondition) || *tcp.Status.ReadyReplicas == 0:
		return errors.New("a True stands beside a status that has no storage or no replica")
	case secret.tampered:
		if justOpened && secret.version == m.secretAtProof.version && g.Fingerprint(secret.files) != fingerprint {
			return errors.New("the gate has opened over a Secret that was tampered with before the proof ended")
		}
	case g.Fingerprint(secret.files) != fingerprint:
		return fmt.Errorf("a True covers the unproven bytes %q", secret.files)
	case status.IsCurrent(tcp, v1alpha1.AdminKubeconfigReadyCondition) && !suits(tcp, secret.files):
		return fmt.Errorf("a True at this generation covers %q, which an older spec asked for", secret.files)
	}
	return nil
}

func (m *model) disturb(ctx context.Context) {
	editSpec := func(edit func(*v1alpha1.TenantControlPlaneSpec)) {
		m.editTenant(func(tcp *v1alpha1.TenantControlPlane) { edit(&tcp.Spec); tcp.Generation++ })
	}
	tamper := func(files Files) {
		m.secret.add(secretVersion{files: files, version: m.secret.live().version + 1, tampered: true})
	}
	switch m.random.IntN(12) {
	case 10:
		m.editClaim(func(claim *v1alpha1.TenantClaim) { claim.Generation++ })
	case 11:
		m.copied.add(secretVersion{version: m.copied.live().version + 1, tampered: true})
	case 0, 1:
		editSpec(func(spec *v1alpha1.TenantControlPlaneSpec) {
			spec.ControlPlaneEndpoint.Host = []string{"a", "b"}[m.random.IntN(2)]
		})
	case 2:
		editSpec(func(*v1alpha1.TenantControlPlaneSpec) {})
	case 9:
		editSpec(func(spec *v1alpha1.TenantControlPlaneSpec) { spec.ControlPlaneEndpoint.Host = refusedHost })
	case 3:
		tamper(nil)
	case 4:
		tamper(m.secret.versions[m.random.IntN(len(m.secret.versions))].files)
	case 5:
		m.ready.add(m.random.IntN(3) > 0)
	case 6:
		m.storage = m.random.IntN(3) > 0
	default:
		m.restart(ctx)
	}
}

// refusedHost is an edit that never takes effect.
const refusedHost = "refused"

// hostInEffect is the spec's or, if that is refused, the accepted one. The model keeps that in status.
func hostInEffect(tcp *v1alpha1.TenantControlPlane) string {
	if host := tcp.Spec.ControlPlaneEndpoint.Host; host != refusedHost {
		return host
	}
	return tcp.Status.AcceptedSpec
}

func suits(tcp *v1alpha1.TenantControlPlane, files Files) bool {
	return strings.HasPrefix(string(files[v1alpha1.AdminConfKey]), hostInEffect(tcp)+"/")
}

func (m *model) reconcile(ctx context.Context, c connection) error {
	tcp, read, storage := m.tenant.cached().DeepCopy(), m.secret.cached(), m.storage
	store := AdminStore(c.writer(), tcp)
	if err := store.Update(ctx, func() error {
		condition := status.False(v1alpha1.DataStoreReadyCondition, v1alpha1.DataStoreNotReadyReason, "")
		if storage {
			condition = status.True(v1alpha1.DataStoreReadyCondition, v1alpha1.ProvisionedReason, "")
		}
		conditions.Set(tcp, condition)
		tcp.Status.AcceptedSpec = hostInEffect(tcp)
		return nil
	}); err != nil || !storage {
		return err
	}
	store.Secret = func(context.Context) (Files, error) {
		err := c.request(func() error { read = m.secret.live(); return nil })
		return read.files, err
	}
	renew := m.faulty && m.random.IntN(12) == 0
	render := func(current Files) (Files, error) {
		_, serial, valid := strings.Cut(string(current[v1alpha1.AdminConfKey]), "/")
		if !valid || renew {
			m.issued++
			serial = fmt.Sprint(m.issued)
		}
		return Files{v1alpha1.AdminConfKey: []byte(hostInEffect(tcp) + "/" + serial)}, nil
	}
	confirm, err := Publish(ctx, store, read.files, render, func(files Files) error {
		if !read.tampered && maps.EqualFunc(files, read.files, func(a, b []byte) bool { return string(a) == string(b) }) {
			return nil
		}
		return c.writeSecret(&m.secret, read.version, files)
	})
	if err != nil {
		return err
	}
	return store.Update(ctx, func() error { confirm(); return nil })
}

// prove takes whatever bytes the cache has. It is for Certify to see whether they are the right ones.
func (m *model) prove(ctx context.Context, c connection) error {
	tcp, files := m.tenant.cached().DeepCopy(), m.secret.cached().files
	if len(files) == 0 {
		return nil
	}
	if err := c.request(func() error {
		m.proven[Admin(tcp).Fingerprint(files)], m.secretAtProof = true, m.secret.live()
		return nil
	}); err != nil {
		return err
	}
	return Certify(ctx, AdminStore(c.writer(), tcp), files, func() bool { return true })
}

func (m *model) audit(ctx context.Context, c connection) error {
	return Audit(ctx, AdminStore(c.writer(), m.tenant.cached().DeepCopy()), m.secret.cached().files)
}

type coroutine struct{ resume, stop func() }

func (m *model) crash() {
	for _, controller := range m.controllers {
		controller.stop()
	}
	m.controllers = nil
}

// restart ends each controller in the middle of whatever it is doing. The new ones start with fresh caches.
func (m *model) restart(ctx context.Context) {
	m.crash()
	m.tenant.catchUp()
	m.secret.catchUp()
	m.ready.catchUp()
	m.claim.catchUp()
	m.copied.catchUp()
	for _, turn := range []func(context.Context, connection) error{
		m.reconcile, m.prove, m.audit, m.followTenant, m.proveClaim,
	} {
		next, stop := iter.Pull(func(yield func(struct{}) bool) {
			alive := true
			c := connection{&m.world, func() bool { alive = alive && yield(struct{}{}); return alive }}
			for c.yield() {
				// Whatever fails is tried again, as both controllers do.
				_ = turn(ctx, c)
			}
		})
		m.controllers = append(m.controllers, &coroutine{func() { next() }, stop})
	}
}
