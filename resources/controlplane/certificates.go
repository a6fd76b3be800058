package controlplane

import (
	"bytes"
	"crypto/x509"
	"errors"
	"slices"

	"k8s.io/client-go/util/cert"

	"hearth.dev/hearth/api/v1alpha1"
	builders "hearth.dev/hearth/internal/resources"
	"hearth.dev/hearth/resources"
	"hearth.dev/hearth/resources/pki"
	"hearth.dev/hearth/resources/tenant"
)

// Keys of the certificates Secret, named as kubeadm names the files. Key pairs add .crt and .key.
// The serving pairs of the controller manager and the scheduler have their programs' names.
const (
	caFile                 = "ca.crt"
	frontProxyCAFile       = "front-proxy-ca.crt"
	etcdCAFile             = "etcd-ca.crt"
	serviceAccountKeysFile = "sa.pub"
	servingPair            = "apiserver"
	kubeletClientPair      = "apiserver-kubelet-client"
	frontProxyClientPair   = "front-proxy-client"
	etcdClientPair         = "apiserver-etcd-client"
	controllerManagerConf  = "controller-manager.conf"
	schedulerConf          = "scheduler.conf"
	konnectivityConf       = "konnectivity-server.conf"
)

// Certificates returns the leaf certificates and kubeconfigs that the pods mount. It keeps those
// in current that are still right, and issues the rest.
func Certificates(plan Plan, issuer *pki.Issuer, current Files) (Files, error) {
	ca := plan.Identity.CA
	files := Files{
		caFile: ca.Bundle, frontProxyCAFile: plan.Identity.FrontProxyCA.Bundle, etcdCAFile: plan.Etcd.ServerCA,
		serviceAccountKeysFile: plan.Identity.serviceAccount.Cert,
	}
	keyPair := func(name string, signer *pki.Authority, profile pki.Profile) error {
		pair, err := issuer.Ensure(signer, profile, pki.Pair{Cert: current[name+".crt"], Key: current[name+".key"]})
		files[name+".crt"], files[name+".key"] = pair.Cert, pair.Key
		return err
	}
	// The full name of the Service joins a certificate when that is reissued anyway, so that no upgrade rolls a pod.
	servingKeyPair := func() error {
		hosts, fullName := plan.servingHosts(), resources.ServiceEndpoint(plan.Service).Host+".cluster.local"
		old, err := cert.ParseCertsPEM(current[servingPair+".crt"])
		if err == nil && !slices.Contains(old[0].DNSNames, fullName) {
			err := keyPair(servingPair, ca, server(apiServer, hosts...))
			if err != nil || bytes.Equal(files[servingPair+".key"], current[servingPair+".key"]) {
				return err
			}
		}
		return keyPair(servingPair, ca, server(apiServer, append(hosts, fullName)...))
	}
	kubeconfig := func(name, user string) (err error) {
		local := v1alpha1.Endpoint{Host: "127.0.0.1", Port: resources.APIServerPort}
		files[name], err = Signer{plan.Tenant.Name, ca, issuer}.kubeconfig(pki.Client(user), local, "", current[name])
		return err
	}
	err := errors.Join(
		servingKeyPair(),
		// Without these, each program spends its first second on RSA keys of its own, beside the starting API server.
		keyPair(controllerManager, ca, server(controllerManager, controllerManager)),
		keyPair(scheduler, ca, server(scheduler, scheduler)),
		keyPair(kubeletClientPair, ca, pki.Client(tenant.KubeletClientUser)),
		keyPair(frontProxyClientPair, plan.Identity.FrontProxyCA, pki.Client(frontProxyClientPair)),
		keyPair(etcdClientPair, plan.Etcd.ClientCA, pki.Client(plan.Identity.StorageID)),
		kubeconfig(controllerManagerConf, "system:kube-controller-manager"),
		kubeconfig(schedulerConf, "system:kube-scheduler"),
		// Issued even while the add-on is off, so that the files of a pod being replaced never vanish.
		kubeconfig(konnectivityConf, tenant.KonnectivityServerUser),
	)
	return files, err
}

func server(program string, hosts ...string) pki.Profile {
	return pki.Profile{CommonName: program, Usages: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth}, Hosts: hosts}
}

func (p Plan) servingHosts() []string {
	hosts := []string{
		"kubernetes", "kubernetes.default", "kubernetes.default.svc", "kubernetes.default.svc." + p.Network.Domain,
		// For the programs beside the API server, and for kubectl port-forward.
		"localhost", "127.0.0.1", "::1",
		p.Endpoint.Host, resources.ServiceEndpoint(p.Service).Host,
	}
	for _, address := range p.Network.APIServerAddresses() {
		hosts = append(hosts, address.String())
	}
	for _, host := range slices.Concat(
		resources.ServiceAddresses(p.Service), p.Tenant.Spec.Certificates.ExtraSANs, builders.GatewaySANs(p.Tenant),
	) {
		if host != "" {
			hosts = append(hosts, resources.CleanHost(host))
		}
	}
	return hosts
}
