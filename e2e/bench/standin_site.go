package main

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"strconv"
	"strings"
	"sync/atomic"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/cert"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/internal/sandbox"
	"hearth.dev/hearth/resources"
)

// Tenants with this prefix accept connections and never answer.
const hanging = "hanging"

// provenAgain is what a stand-in sees once the operator has been restarted.
const provenAgain milestone = "a new proof through its Service"

// standInSite has a real operator, management API server and etcd. Each Deployment gets a Pod
// object and a standIn, so nothing else of Kubernetes has to run.
type standInSite struct {
	*site
	sandbox  *sandbox.Sandbox
	operator *sandbox.Operator
	etcd     *sandbox.Etcd

	tenantWrites atomic.Int64
	restarted    atomic.Bool
}

// onStandIns gives measure a fresh site.
func (b *bench) onStandIns(ctx context.Context, measure func(context.Context, *standInSite) error) (err error) {
	s := &standInSite{}
	if s.sandbox, err = sandbox.StartBare(ctx); err != nil {
		return err
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer func() {
		if err != nil {
			err = errors.Join(err, context.Cause(ctx))
		}
		cancel(nil)
		err = errors.Join(err, s.sandbox.Stop())
	}()
	if s.site, err = newSite(ctx, s.sandbox.Config, b.programs.Version); err != nil {
		return err
	}
	if s.etcd, err = s.sandbox.StartEtcd(ctx); err != nil {
		return err
	}
	if s.operator, err = s.sandbox.NewOperator(ctx, operatorNamespace); err != nil {
		return err
	}
	s.operator.Program = b.program
	s.gauge = gauge{s.operator.MetricsAddress, net.JoinHostPort(s.sandbox.NewAddress(), pprofPort)}
	s.operator.Flags = append([]string{"--pprof-bind-address=" + s.gauge.pprof}, b.operatorFlags...)
	store, secret := s.etcd.DataStore(operatorNamespace, "default")
	if err := errors.Join(
		s.client.Create(ctx, secret), s.client.Create(ctx, store),
		s.client.Create(ctx, &corev1.ServiceAccount{
			ObjectMeta: metav1.ObjectMeta{Namespace: tenantNamespace, Name: "default"},
		}),
		observe(ctx, s.cache, &appsv1.Deployment{}, func(before, deployment *appsv1.Deployment) {
			if before == nil {
				go func() {
					if err := s.run(ctx, deployment.DeepCopy()); err != nil {
						cancel(fmt.Errorf("standing in for %s: %w", deployment.Name, err))
					}
				}()
			}
		}),
		s.operator.Start(ctx),
	); err != nil {
		return err
	}
	if err := s.awaitDataStore(ctx, v1alpha1.DefaultDataStoreName); err != nil {
		return err
	}
	return errors.Join(measure(ctx, s), s.operator.CheckLog())
}

// run does for one Deployment what its controllers, the kubelet and kube-proxy would.
func (s *standInSite) run(ctx context.Context, deployment *appsv1.Deployment) error {
	service, ip := &corev1.Service{}, s.sandbox.NewAddress()
	if err := s.client.Get(ctx, client.ObjectKeyFromObject(deployment), service); err != nil {
		return err
	}
	if err := s.serve(ctx, deployment.Name, ip, service.Spec.ClusterIP); err != nil {
		return err
	}
	pod := &corev1.Pod{ObjectMeta: deployment.Spec.Template.ObjectMeta, Spec: deployment.Spec.Template.Spec}
	pod.Namespace, pod.GenerateName = deployment.Namespace, deployment.Name+"-"
	if err := s.client.Create(ctx, pod); err != nil {
		return err
	}
	pod.Status.Phase, pod.Status.PodIP = corev1.PodRunning, ip
	pod.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}
	if err := s.client.Status().Update(ctx, pod); err != nil {
		return err
	}
	deployment.Status = appsv1.DeploymentStatus{
		ObservedGeneration: deployment.Generation, Replicas: 1, UpdatedReplicas: 1, ReadyReplicas: 1,
		AvailableReplicas: 1,
	}
	return s.client.Status().Update(ctx, deployment)
}

// serve listens at a tenant's two addresses until ctx ends, with the certificates that its API server would mount.
func (s *standInSite) serve(ctx context.Context, tenant, podIP, clusterIP string) error {
	secret := &corev1.Secret{}
	certificatesKey := client.ObjectKey{Namespace: tenantNamespace, Name: resources.CertificatesSecretName(tenant)}
	if err := s.client.Get(ctx, certificatesKey, secret); err != nil {
		return err
	}
	serving, servingErr := tls.X509KeyPair(secret.Data["apiserver.crt"], secret.Data["apiserver.key"])
	clients, clientsErr := cert.NewPoolFromBytes(secret.Data["ca.crt"])
	if err := errors.Join(servingErr, clientsErr); err != nil {
		return err
	}
	server := &http.Server{
		TLSConfig: &tls.Config{
			Certificates: []tls.Certificate{serving}, ClientCAs: clients, ClientAuth: tls.RequireAndVerifyClientCert,
		},
		ErrorLog: log.New(io.Discard, "", 0),
		Handler: &standIn{objects: map[string][]byte{}, writes: &s.tenantWrites, proved: func(r *http.Request) {
			if host, _, _ := net.SplitHostPort(r.Host); s.restarted.Load() && host == clusterIP {
				s.mark(tenant, provenAgain)
			}
		}},
	}
	for _, host := range []string{podIP, clusterIP} {
		address := net.JoinHostPort(host, strconv.Itoa(resources.APIServerPort))
		listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
		if err != nil {
			return err
		}
		context.AfterFunc(ctx, func() { _, _ = listener.Close(), server.Close() })
		// The kernel completes connections that nobody accepts.
		if !strings.HasPrefix(tenant, hanging) {
			go func() { _ = server.ServeTLS(listener, "", "") }()
		}
	}
	return nil
}
