package node

import (
	"context"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

// Kill sends SIGKILL to a pod's containers, as a crash would. Deleting a pod always sends SIGTERM first.
func (h *host) Kill(ctx context.Context, pod *corev1.Pod) error { return h.Signal(ctx, pod, "SIGKILL") }

// Signal sends a signal to a pod's containers.
func (h *host) Signal(ctx context.Context, pod *corev1.Pod, signal string) error {
	for _, container := range pod.Status.ContainerStatuses {
		id := strings.TrimPrefix(container.ContainerID, "containerd://")
		if _, err := h.run(ctx, nil, "ctr", "--namespace", "k8s.io", "tasks", "kill", "--signal", signal, id); err != nil {
			return err
		}
	}
	return nil
}
