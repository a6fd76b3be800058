package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net"
	"strconv"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/controlplane"
	"hearth.dev/hearth/resources/pki"
)

const (
	started    milestone = "its API server's process"
	serving    milestone = "/readyz"
	bound      milestone = "its binding"
	routed     milestone = "a route through its Service"
	statusSent milestone = "the request that stores its proof"
	written    milestone = "its first write"
)

// steps are the parts of a create, each with the milestone that ends it.
var steps = []struct {
	name string
	end  milestone
}{
	{"reconcile", deployed}, {"pod start", started}, {"API server start", serving}, {"pod ready", podReady},
	{"binding", bound}, {"proof", statusSent}, {"status", proven}, {"first write", written},
}

// create times the floor and a tenant in turn, and returns the time that the tenants took to be Ready, added up.
func (b *bench) create(ctx context.Context, s *nodeSite) (oneByOne time.Duration, err error) {
	tenants := names("single", b.samples)
	var floors []time.Duration
	for _, tenant := range tenants {
		floor, err := b.floor(ctx)
		if err != nil {
			return 0, fmt.Errorf("timing the floor: %w", err)
		}
		if err := errors.Join(s.follow(ctx, tenant), s.remove(ctx, tenant)); err != nil {
			return 0, err
		}
		log.Printf("%s took %.2f s, and the floor %.2f s",
			tenant, s.between(tenant, created, written).Seconds(), floor.Seconds())
		floors, oneByOne = append(floors, floor), oneByOne+s.between(tenant, created, ready)
	}
	if err := s.markStatusWrites(); err != nil {
		return 0, err
	}

	typical := func(measure func(tenant string) time.Duration) time.Duration {
		var samples []time.Duration
		for _, tenant := range tenants {
			samples = append(samples, measure(tenant))
		}
		return median(samples)
	}
	whole := typical(func(tenant string) time.Duration { return s.between(tenant, created, written) })
	b.note("create", "floor: a bare kube-apiserver to /readyz", median(floors).Seconds(), "s")
	b.note("create", "create to first write", whole.Seconds(), "s")
	b.judge("create", "ratio", whole.Seconds()/median(floors).Seconds(), "x", 1.8)
	share := typical(func(tenant string) time.Duration {
		return s.between(tenant, created, deployed) + s.between(tenant, podReady, proven)
	})
	b.note("create", "Hearth's share: create to Deployment, plus pod ready to True", milliseconds(share), "ms")
	b.judge("create", "Hearth's share, against the floor", float64(share)/float64(median(floors)), "x", 0.1)
	from := created
	for _, step := range steps {
		took := typical(func(tenant string) time.Duration { return s.between(tenant, from, step.end) })
		b.note("create", "step: "+step.name, milliseconds(took), "ms")
		from = step.end
	}
	routing := typical(func(tenant string) time.Duration {
		return s.between(tenant, podReady, routed)
	})
	b.note("create", "beside binding and proof: pod ready to kube-proxy's route", milliseconds(routing), "ms")
	return oneByOne, nil
}

// follow creates a tenant, and marks the milestones that no watch of the management cluster shows.
func (s *nodeSite) follow(ctx context.Context, tenant string) error {
	if _, err := s.createUntil(ctx, deployed, tenant); err != nil {
		return err
	}
	var followers errgroup.Group
	followers.Go(func() error { return s.followInside(ctx, tenant) })
	followers.Go(func() error { return s.followRoute(ctx, tenant) })
	if _, err := s.await(ctx, proven, tenant); err != nil {
		return err
	}
	admin, err := s.admin(ctx, tenant)
	if err != nil {
		return err
	}
	// One try, because that is Hearth's promise.
	if err := write(ctx, admin); err != nil {
		return fmt.Errorf("the first write to %s: %w", tenant, err)
	}
	s.mark(tenant, written)
	for _, program := range tenantPrograms() {
		if program.name == "kube-apiserver" {
			s.markAt(tenant, started, program.started)
		}
	}
	_, err = s.await(ctx, ready, tenant)
	return errors.Join(err, followers.Wait())
}

func (s *nodeSite) followRoute(ctx context.Context, tenant string) error {
	const interval = 10 * time.Millisecond
	service := &corev1.Service{}
	if err := s.client.Get(ctx, client.ObjectKeyFromObject(s.tenant(tenant)), service); err != nil {
		return err
	}
	if _, err := s.await(ctx, podReady, tenant); err != nil {
		return err
	}
	return poll(ctx, interval, func() bool {
		address := net.JoinHostPort(service.Spec.ClusterIP, strconv.Itoa(resources.APIServerPort))
		connection, err := (&net.Dialer{Timeout: interval}).DialContext(ctx, "tcp", address)
		if err == nil {
			s.mark(tenant, routed)
			_ = connection.Close()
		}
		return err == nil
	})
}

func (s *nodeSite) followInside(ctx context.Context, tenant string) error {
	var server string
	if err := poll(ctx, 20*time.Millisecond, func() bool {
		for _, pod := range s.pods(ctx, tenant) {
			if pod.Status.PodIP != "" {
				server = resources.URL(v1alpha1.Endpoint{Host: pod.Status.PodIP, Port: resources.APIServerPort})
			}
		}
		return server != ""
	}); err != nil {
		return err
	}
	master, err := s.master(ctx, tenant, server)
	if err := errors.Join(err, awaitReadyz(ctx, server)); err != nil {
		return err
	}
	s.mark(tenant, serving)
	bindings, err := master.RbacV1().ClusterRoleBindings().Watch(ctx, metav1.ListOptions{
		FieldSelector: "metadata.name=" + v1alpha1.AdminGroup, ResourceVersion: "0",
	})
	if err != nil {
		return err
	}
	defer bindings.Stop()
	<-bindings.ResultChan()
	s.mark(tenant, bound)
	return nil
}

// master is a client of one replica that needs no binding.
func (s *nodeSite) master(ctx context.Context, tenant, server string) (*kubernetes.Clientset, error) {
	secret := &corev1.Secret{}
	caKey := client.ObjectKey{Namespace: tenantNamespace, Name: v1alpha1.CASecretName(tenant)}
	if err := s.client.Get(ctx, caKey, secret); err != nil {
		return nil, err
	}
	ca, err := controlplane.AuthorityOf(secret, time.Now())
	if err != nil {
		return nil, err
	}
	pair, err := pki.NewIssuer(v1alpha1.Certificates{}, time.Now()).
		Ensure(ca, pki.Client("bench", "system:masters"), pki.Pair{})
	if err != nil {
		return nil, err
	}
	return unlimited(&rest.Config{Host: server, TLSClientConfig: rest.TLSClientConfig{
		ServerName: "kubernetes", CAData: ca.Bundle, CertData: pair.Cert, KeyData: pair.Key,
	}})
}

// markStatusWrites finds, in the audit log, the operator's last write of each status before it was seen to be True.
func (s *nodeSite) markStatusWrites() error {
	requests, err := s.cluster.Requests(operatorUser)
	last := map[string]time.Time{}
	for _, request := range requests {
		object, at := request.ObjectRef, request.RequestReceivedTimestamp.Time
		if object != nil && object.Subresource == "status" &&
			request.ResponseStatus.Code < 300 && at.Before(s.when(object.Name, proven)) {
			last[object.Name] = at
		}
	}
	for tenant, at := range last {
		s.markAt(tenant, statusSent, at)
	}
	if err == nil && len(last) == 0 {
		return errors.New("the audit log has no status write by " + operatorUser)
	}
	return err
}
