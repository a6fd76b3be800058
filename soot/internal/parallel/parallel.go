// Package parallel runs soot's work so that one tenant's panic does not end the operator.
package parallel

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"

	"github.com/go-logr/logr"
)

// Recover turns a panic of the work into an error.
func Recover(ctx context.Context, work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = errors.New("Hearth has hit a bug; see the operator's log") //nolint:staticcheck // Hearth is a name.
			logr.FromContextOrDiscard(ctx).Error(fmt.Errorf("%v", cause), "Recovered from a panic",
				"stack", string(debug.Stack()))
		}
	}()
	return work()
}

// Each does the work for all items at once, and returns the errors in the items' order.
func Each[Item any](ctx context.Context, items []Item, work func(int, Item) error) []error {
	errs := make([]error, len(items))
	var all sync.WaitGroup
	for i, item := range items {
		do := func() { errs[i] = Recover(ctx, func() error { return work(i, item) }) }
		if i < len(items)-1 {
			all.Go(do)
		} else {
			// This goroutine would only wait, and its stack has grown already.
			do()
		}
	}
	all.Wait()
	return errs
}
