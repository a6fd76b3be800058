package archive

import (
	"fmt"
	"regexp"

	"k8s.io/apimachinery/pkg/types"
)

// Path is where an archive lies beneath a BackupStore's prefix. The namespace's UID comes first, because it decides
// who may read it.
type Path struct {
	NamespaceUID      types.UID
	StorageID         string
	Namespace, Tenant string
	// Scheduled archives are subject to retention.
	Scheduled bool
	// Name is that of the TenantBackup.
	Name string
}

func (p Path) String() string {
	origin := "manual"
	if p.Scheduled {
		origin = "scheduled"
	}
	return fmt.Sprintf("%s/%s/%s/%s/%s/%s.age", p.NamespaceUID, p.StorageID, p.Namespace, p.Tenant, origin, p.Name)
}

var pathPattern = regexp.MustCompile(`^([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})/([a-z][a-z0-9]{31})/` +
	`([a-z0-9][-a-z0-9]{0,62})/([a-z][-a-z0-9]{0,62})/(manual|scheduled)/([a-z0-9][-a-z0-9.]{0,199})\.age$`)

// ParsePath is the reverse of String. A bucket may hold other things.
func ParsePath(text string) (path Path, isArchive bool) {
	part := pathPattern.FindStringSubmatch(text)
	if part == nil {
		return Path{}, false
	}
	return Path{types.UID(part[1]), part[2], part[3], part[4], part[5] == "scheduled", part[6]}, true
}
