package status

import (
	"slices"

	"hearth.dev/hearth/api/v1alpha1"
)

// DataStoreOf is where the tenant alone says that its data is. Whatever writes data reads the record on its Secret.
func DataStoreOf(tcp *v1alpha1.TenantControlPlane) string {
	switch {
	case tcp.Status.Storage.DataStore != "":
		return tcp.Status.Storage.DataStore
	case tcp.Spec.Move != nil && IsInitialised(tcp):
		return tcp.Spec.Move.From
	}
	return tcp.Spec.DataStoreRef.Name
}

// DataStoresOf is DataStoreOf, and the other DataStore of a move while that has a copy.
func DataStoresOf(tcp *v1alpha1.TenantControlPlane) []string {
	if isMoveAt(tcp, v1alpha1.MoveChecking, v1alpha1.MoveComplete) || tcp.Status.Move == nil {
		return []string{DataStoreOf(tcp)}
	}
	return []string{tcp.Status.Move.From, tcp.Status.Move.To}
}

// IsDownForMove reports whether a move has stopped the tenant, which has not been proven since.
func IsDownForMove(tcp *v1alpha1.TenantControlPlane) bool {
	return isMoveAt(tcp, v1alpha1.MoveFencing, v1alpha1.MoveCopying, v1alpha1.MoveComparing, v1alpha1.MoveStarting)
}

func isMoveAt(tcp *v1alpha1.TenantControlPlane, stages ...v1alpha1.MoveStage) bool {
	return tcp.Status.Move != nil && slices.Contains(stages, tcp.Status.Move.Stage)
}
