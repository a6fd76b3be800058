package main

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/pki"
)

// gated is a Secret of kubeconfigs, and the object whose status says which bytes are proven.
type gated struct {
	object conditioned
	goal   goal
	record *v1alpha1.CredentialStatus
	secret string
	keys   []string
}

func adminOf(tcp *v1alpha1.TenantControlPlane, timeout time.Duration) gated {
	return gated{
		object: tcp, record: &tcp.Status.AdminKubeconfig, secret: v1alpha1.AdminKubeconfigSecretName(tcp.Name),
		keys: []string{v1alpha1.AdminConfKey, v1alpha1.AdminSvcKey},
		goal: goal{
			condition: v1alpha1.AdminKubeconfigReadyCondition, tenant: tcp.Name, timeout: timeout,
			cause: func() metav1.Condition { return causeOfGate(tcp) },
		},
	}
}

// credentialOf is the tenant's admin, or the Kubeconfig object of that name if one is given.
func (p *plugin) credentialOf(
	ctx context.Context, tcp *v1alpha1.TenantControlPlane, name string, timeout time.Duration,
) (gated, error) {
	if name = cleanName(name); name == "" {
		return adminOf(tcp, timeout), nil
	}
	k := &v1alpha1.Kubeconfig{}
	if err := p.client.Get(ctx, p.key(name), k); err != nil {
		return gated{}, withNext(err, "List them with: kubectl get kubeconfigs -n %s", p.namespace)
	} else if of := k.Spec.TenantControlPlaneRef.Name; of != tcp.Name {
		return gated{}, fmt.Errorf("the Kubeconfig %s is for the tenant %s, and not for %s", name, of, tcp.Name)
	}
	return gated{
		object: k, record: &k.Status.Credential, secret: resources.KubeconfigSecretName(k),
		keys: []string{v1alpha1.KubeconfigKey},
		goal: goal{condition: v1alpha1.ReadyCondition, tenant: tcp.Name, timeout: timeout},
	}, nil
}

// proven returns the files once status, read after them, is True for those very bytes.
func (p *plugin) proven(ctx context.Context, g gated) (map[string][]byte, error) {
	for deadline := time.Now().Add(g.goal.timeout); ; time.Sleep(pollInterval) {
		if err := p.await(ctx, g.object, g.goal); err != nil {
			return nil, err
		}
		secret := &corev1.Secret{}
		if err := p.client.Get(ctx, p.key(g.secret), secret); client.IgnoreNotFound(err) != nil {
			return nil, err
		}
		if err := p.client.Get(ctx, client.ObjectKeyFromObject(g.object), g.object); err != nil {
			return nil, err
		}
		var content []byte
		for _, key := range g.keys {
			content = slices.Concat(content, secret.Data[key])
		}
		if holds(g.object, g.goal.condition) && g.record.Fingerprint == fmt.Sprintf("sha256:%x", sha256.Sum256(content)) {
			return secret.Data, nil
		} else if time.Now().After(deadline) {
			return nil, withNext(fmt.Errorf("the Secret %s does not hold the kubeconfig that was proven", g.secret),
				"Someone has changed it. Check that the operator runs, because that puts it back.")
		}
	}
}

// provenKubeconfig takes only embedded data, so that whoever wrote the Secret cannot run a program on this machine.
func (p *plugin) provenKubeconfig(ctx context.Context, g gated) (pki.Kubeconfig, error) {
	files, err := p.proven(ctx, g)
	if err != nil {
		return pki.Kubeconfig{}, err
	}
	return pki.ParseKubeconfig(files[g.keys[0]])
}

func restConfig(k pki.Kubeconfig) *rest.Config {
	return &rest.Config{
		Host: k.Server, Timeout: 15 * time.Second,
		TLSClientConfig: rest.TLSClientConfig{CAData: k.CA, CertData: k.Client.Cert, KeyData: k.Client.Key},
	}
}

// clientConfig has one cluster, user and context, all of that name.
func clientConfig(name string, k pki.Kubeconfig) *clientcmdapi.Config {
	config := clientcmdapi.NewConfig()
	config.Clusters[name] = &clientcmdapi.Cluster{Server: k.Server, CertificateAuthorityData: k.CA}
	config.AuthInfos[name] = &clientcmdapi.AuthInfo{ClientCertificateData: k.Client.Cert, ClientKeyData: k.Client.Key}
	config.Contexts[name], config.CurrentContext = &clientcmdapi.Context{Cluster: name, AuthInfo: name}, name
	return config
}

func isInternal(tcp *v1alpha1.TenantControlPlane) bool {
	kind := tcp.Spec.Service.Type
	return (kind == "" || kind == corev1.ServiceTypeClusterIP) && tcp.Spec.ControlPlaneEndpoint.Host == "" &&
		tcp.Status.Gateway == nil
}
