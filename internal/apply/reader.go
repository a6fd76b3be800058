package apply

import (
	"context"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Get reads from the cache, and asks the API server before it believes that an object is absent.
// The cache lags, and holds only objects with Hearth's label.
func Get(ctx context.Context, cache, live client.Reader, key client.ObjectKey, object client.Object) error {
	if err := cache.Get(ctx, key, object); !apierrors.IsNotFound(err) {
		return err
	}
	return live.Get(ctx, key, object)
}
