package quota

import (
	"time"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/controllers/internal/storage"
)

const (
	// A tenant that is read-only may write in windows, so that it can delete. The pause between two is short enough for
	// its controllers to keep their Leases, and doubles each time that it uses a window to grow.
	window                   = 30 * time.Second
	firstPause, longestPause = 5 * time.Second, 10 * time.Minute

	mebibyte = 1 << 20
)

// account is what is known of one tenant's usage. All of it can be measured again after a restart.
type account struct {
	// usage is the size of the tenant's keys and values. It is measured once, and then follows each write.
	usage int64
	// isKnown says that it has been measured, and isExact that no write has been missed since that began.
	isKnown, isExact bool
	// growth is what has been added since the latest measurement began.
	growth int64
	// recent is roughly what the tenant has added to the store's history, which is kept for some minutes.
	recent float64

	limit v1alpha1.StorageLimit
	// quota is the one of the latest decision.
	quota int64
	// While the limit is ReadOnly, the present pause or window lasts until then.
	isOpen bool
	until  time.Time
	pause  time.Duration
	// windowStart is the usage when the window opened, and windowBytes what has been written in it.
	windowStart, windowBytes int64
	// enforced says whether the store is known to keep the tenant read-only, and is nil if nothing is known.
	enforced *bool
}

func (a *account) add(w storage.Writes) {
	a.usage += w.Growth
	a.growth += w.Growth
	a.recent += float64(w.Bytes)
	a.windowBytes += w.Bytes
}

func (a *account) isReadOnly() bool { return a.limit == v1alpha1.LimitReadOnly && !a.isOpen }

// decide moves the account to the limit that its usage calls for. A quota of zero is none. Floods says that it is the
// largest writer of a store that is nearly full.
func (a *account) decide(quota int64, floods, hasRoom bool, now time.Time) {
	usage := a.usage
	isFarOver, isRaised := usage >= quota+quota/2, a.quota != 0 && quota > a.quota
	a.quota = quota
	switch {
	case quota == 0:
		a.limit, a.isOpen = "", false
	case a.limit != v1alpha1.LimitReadOnly && (isFarOver || floods):
		a.limit, a.pause = v1alpha1.LimitReadOnly, 0
		a.shut(true, now)
	case a.limit != v1alpha1.LimitReadOnly:
		a.limit = softLimit(usage, quota, a.limit)
	case isRaised && !isFarOver && !floods:
		a.limit, a.isOpen = softLimit(usage, quota, a.limit), false
	case !a.isOpen:
		if hasRoom && !now.Before(a.until) {
			a.isOpen, a.until, a.windowStart, a.windowBytes = true, now.Add(window), usage, 0
		}
	case a.windowBytes > max(quota/20, mebibyte):
		a.shut(true, now)
	case now.Before(a.until):
	case isFarOver:
		a.shut(usage-a.windowStart > quota/100, now)
	default:
		a.limit, a.isOpen = softLimit(usage, quota, a.limit), false
	}
}

func (a *account) shut(hasGrown bool, now time.Time) {
	if a.pause = min(max(2*a.pause, firstPause), longestPause); !hasGrown {
		a.pause = firstPause
	}
	a.isOpen, a.until = false, now.Add(a.pause)
}

// softLimit ends a little below the quota, so that a tenant at the edge does not flap.
func softLimit(usage, quota int64, was v1alpha1.StorageLimit) v1alpha1.StorageLimit {
	if usage >= quota || was != "" && usage >= quota-quota/20 {
		return v1alpha1.LimitGrowth
	}
	return ""
}
