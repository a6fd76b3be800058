package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/portforward"
	"k8s.io/client-go/transport/spdy"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/resources"
)

const loopback = "127.0.0.1"

// tunnel is a local address that leads to a tenant's API server, and the name that its certificate has.
type tunnel struct{ server, serverName string }

// forward lasts as long as the context. When its pod goes, it takes another under the same local port.
func (p *plugin) forward(ctx context.Context, tenant, server string, port uint16) (tunnel, error) {
	public, err := url.Parse(server)
	if err != nil {
		return tunnel{}, err
	}
	port, ended, err := p.forwardOnce(ctx, tenant, port)
	if err != nil {
		return tunnel{}, fmt.Errorf("forwarding a port to the tenant: %w", err)
	}
	go func() {
		for <-ended; ctx.Err() == nil; {
			if _, ended, err := p.forwardOnce(ctx, tenant, port); err == nil {
				<-ended
			} else {
				time.Sleep(time.Second)
			}
		}
	}()
	return tunnel{"https://" + net.JoinHostPort(loopback, strconv.Itoa(int(port))), public.Hostname()}, nil
}

func (p *plugin) forwardOnce(ctx context.Context, tenant string, port uint16) (uint16, <-chan error, error) {
	pod, err := p.servingPod(ctx, tenant)
	if err != nil {
		return 0, nil, err
	}
	transport, upgrader, err := spdy.RoundTripperFor(p.config)
	if err != nil {
		return 0, nil, err
	}
	at := p.clientset.CoreV1().RESTClient().Post().
		Resource("pods").Namespace(pod.Namespace).Name(pod.Name).SubResource("portforward").URL()
	websocket, err := portforward.NewSPDYOverWebsocketDialerForStreaming(at, p.config)
	if err != nil {
		return 0, nil, err
	}
	// A proxy may pass only WebSockets, and a role that grants only create allows only SPDY.
	dialer := portforward.NewFallbackDialerForStreaming(websocket,
		spdy.NewDialerForStreaming(upgrader, &http.Client{Transport: transport}, http.MethodPost, at),
		func(err error) bool { return err != nil })
	ready, ended := make(chan struct{}), make(chan error, 1)
	forwarder, err := portforward.NewOnAddressesForStreaming(dialer, []string{loopback},
		[]string{fmt.Sprint(port, ":", resources.APIServerPort)}, ctx.Done(), ready, io.Discard, io.Discard)
	if err != nil {
		return 0, nil, err
	}
	go func() { ended <- forwarder.ForwardPorts() }()
	select {
	case err := <-ended:
		return 0, nil, errors.Join(err, ctx.Err())
	case <-ready:
	}
	ports, err := forwarder.GetPorts()
	if err != nil {
		return 0, nil, err
	}
	return ports[0].Local, ended, nil
}

// servingPod goes by the API server's container, which serves also while a controller beside it exits.
func (p *plugin) servingPod(ctx context.Context, tenant string) (*corev1.Pod, error) {
	var pods corev1.PodList
	if err := p.client.List(ctx, &pods,
		client.InNamespace(p.namespace), client.MatchingLabels(resources.PodLabels(tenant))); err != nil {
		return nil, err
	}
	for i, pod := range pods.Items {
		if pod.DeletionTimestamp == nil && slices.ContainsFunc(pod.Status.ContainerStatuses,
			func(c corev1.ContainerStatus) bool { return c.Name == "kube-apiserver" && c.Ready }) {
			return &pods.Items[i], nil
		}
	}
	return nil, withNext(errors.New("none of its API servers is ready"), "See why with: %s", p.hint("status", tenant))
}
