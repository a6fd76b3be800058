package main

import (
	"regexp"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"hearth.dev/hearth/api/v1alpha1"
)

const redacted = "REDACTED"

// secretShapes match keys and tokens in any text. What the first group matches stays.
var secretShapes = []*regexp.Regexp{
	regexp.MustCompile(`(?s)()-----BEGIN [A-Z ]*PRIVATE KEY-----.*?(?:-----END [A-Z ]*PRIVATE KEY-----|\z)`),
	// Anything in PEM, once more in base64.
	regexp.MustCompile(`()LS0tLS1CRUdJTi[\w+/=]+`),
	// JWTs, bootstrap tokens and age keys.
	regexp.MustCompile(`()\beyJ[\w-]+\.[\w-]+\.[\w-]*`),
	regexp.MustCompile(`(\b[a-z0-9]{6}\.)[a-z0-9]{16}\b`),
	regexp.MustCompile(`()AGE-SECRET-KEY-[A-Z0-9-]+`),
	regexp.MustCompile(`(?i)(\b(?:bearer|basic) )[\w.~+/=-]{8,}`),
	// A URL's user, and its query.
	regexp.MustCompile(`(://)[^/\s@"']+@`),
	regexp.MustCompile(`(https?://[^\s?"']+\?)[^\s"']+`),
	// A value under a telling name, unless it is a path.
	regexp.MustCompile(`(?i)((?:token|secret|password|passwd|api[_-]?key|access[_-]?key)=["']?)[^/\s"'][^\s"']*`),
}

func redactText(text string) string {
	for _, shape := range secretShapes {
		text = shape.ReplaceAllString(text, "${1}"+redacted)
	}
	return text
}

// redactObject blanks the fields in which users put what they like, because no pattern can know a secret there.
func redactObject(object client.Object) {
	object.SetManagedFields(nil)
	object.SetAnnotations(redactAnnotations(object.GetAnnotations()))
	switch o := object.(type) {
	case *v1alpha1.TenantControlPlane:
		redactSpec(&o.Spec)
	case *v1alpha1.TenantPool:
		redactAnnotations(o.Spec.Template.Metadata.Annotations)
		redactSpec(&o.Spec.Template.Spec)
	case *v1alpha1.DataStore:
		if etcd := o.Spec.Etcd; etcd != nil && etcd.Managed != nil && etcd.Managed.Pod != nil {
			redactAnnotations(etcd.Managed.Pod.Annotations)
		}
	case *appsv1.Deployment:
		redactAnnotations(o.Spec.Template.Annotations)
		redactPod(&o.Spec.Template.Spec)
	case *corev1.Pod:
		redactPod(&o.Spec)
	}
}

func redactSpec(spec *v1alpha1.TenantControlPlaneSpec) {
	for i := range spec.Patches {
		spec.Patches[i].Patch = redacted
	}
	for _, component := range []*v1alpha1.Component{&spec.APIServer, &spec.ControllerManager, &spec.Scheduler} {
		for i := range component.ExtraArgs {
			component.ExtraArgs[i].Value = new(redacted)
		}
	}
	redactAnnotations(spec.Service.Annotations)
	redactAnnotations(spec.Pod.Annotations)
}

func redactAnnotations[V ~string](annotations map[string]V) map[string]V {
	for key := range annotations {
		if !strings.HasPrefix(key, v1alpha1.GroupVersion.Group+"/") {
			annotations[key] = redacted
		}
	}
	return annotations
}

// redactPod keeps the names of flags and variables, and none of their values.
func redactPod(pod *corev1.PodSpec) {
	for _, containers := range [][]corev1.Container{pod.InitContainers, pod.Containers} {
		for i := range containers {
			c := &containers[i]
			for at := range c.Env {
				if c.Env[at].Value != "" {
					c.Env[at].Value = redacted
				}
			}
			redactWords(c.Command[min(1, len(c.Command)):])
			redactWords(c.Args)
			c.Lifecycle, c.LivenessProbe, c.ReadinessProbe, c.StartupProbe = nil, nil, nil, nil
		}
	}
	pod.EphemeralContainers = nil
}

var flagName = regexp.MustCompile(`^--[\w-]+(=|$)`)

func redactWords(words []string) {
	for i, word := range words {
		if name := flagName.FindString(word); name != word {
			words[i] = name + redacted
		}
	}
}
