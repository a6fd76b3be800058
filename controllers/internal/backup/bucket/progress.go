package bucket

import (
	"context"
	"fmt"
	"time"
)

// progress ends a request that stalls. A deadline would have to allow for the largest archive.
type progress struct {
	timer    *time.Timer
	patience time.Duration
	cancel   context.CancelCauseFunc
}

func (b *Bucket) watch(ctx context.Context) (context.Context, progress) {
	ctx, cancel := context.WithCancelCause(ctx)
	timer := time.AfterFunc(b.Patience, func() { cancel(fmt.Errorf("nothing has moved for %s", b.Patience)) })
	return ctx, progress{timer, b.Patience, cancel}
}

func (p progress) note() { p.timer.Reset(p.patience) }

func (p progress) stop() { p.timer.Stop(); p.cancel(nil) }

// Read is how minio tells of the bytes that it has sent.
func (p progress) Read(sent []byte) (int, error) { p.note(); return len(sent), nil }

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }
