package etcd

import (
	"context"
	"errors"
	"slices"

	"github.com/go-logr/logr"
	"go.etcd.io/etcd/api/v3/authpb"
	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"
)

// compactionKey lies outside every prefix. API servers from 1.34 on read it, or else log an error each second.
const compactionKey = "compact_rev_key"

// prefix ends in a slash, so that no ID's range covers another's.
func prefix(id string) string { return "/" + id + "/" }

// Grant gives the tenant a user that can use its prefix and nothing else. It writes only what is
// missing, because each change to users or roles can fail other tenants' requests in flight.
func (d *Driver) Grant(ctx context.Context, id string) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	user, err := d.client.UserGet(ctx, id)
	if ignore(err, rpctypes.ErrUserNotFound) != nil {
		return err
	}
	if err != nil || !slices.Contains(user.Roles, id) {
		if err := d.addUserWithRole(ctx, id); err != nil {
			return err
		}
		logr.FromContextOrDiscard(ctx).Info("Added the user to etcd", "storageID", id)
	}

	role, err := d.client.RoleGet(ctx, id)
	if err != nil {
		return err
	}
	for _, want := range []permission{
		dataPermission(id, dataPermission(id, true).isAmong(role.Perm)),
		{compactionKey, "", clientv3.PermissionType(clientv3.PermRead)},
	} {
		if !want.isAmong(role.Perm) {
			if _, err := d.client.RoleGrantPermission(ctx, id, want.key, want.end, want.access); err != nil {
				return err
			}
			logr.FromContextOrDiscard(ctx).Info("Granted a permission in etcd", "storageID", id, "key", want.key)
		}
	}
	return nil
}

type permission struct {
	key, end string
	access   clientv3.PermissionType
}

func dataPermission(id string, readOnly bool) permission {
	p := permission{prefix(id), clientv3.GetPrefixRangeEnd(prefix(id)), clientv3.PermissionType(clientv3.PermReadWrite)}
	if readOnly {
		p.access = clientv3.PermissionType(clientv3.PermRead)
	}
	return p
}

func (p permission) isAmong(all []*authpb.Permission) bool {
	return slices.ContainsFunc(all, func(have *authpb.Permission) bool {
		return p == permission{string(have.GetKey()), string(have.GetRangeEnd()), clientv3.PermissionType(have.GetPermType())}
	})
}

// Revoke removes the tenant's user and role, which locks out any API server that still runs.
func (d *Driver) Revoke(ctx context.Context, id string) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	_, userErr := d.client.UserDelete(ctx, id)
	_, roleErr := d.client.RoleDelete(ctx, id)
	if userErr == nil {
		logr.FromContextOrDiscard(ctx).Info("Removed the user from etcd", "storageID", id)
	}
	return errors.Join(ignore(userErr, rpctypes.ErrUserNotFound), ignore(roleErr, rpctypes.ErrRoleNotFound))
}

// addUserWithRole makes a user, who logs in by certificate alone, with a role of the same name.
func (d *Driver) addUserWithRole(ctx context.Context, name string) error {
	if _, err := d.client.RoleAdd(ctx, name); ignore(err, rpctypes.ErrRoleAlreadyExist) != nil {
		return err
	}
	_, err := d.client.UserAddWithOptions(ctx, name, "", &clientv3.UserAddOptions{NoPassword: true})
	if ignore(err, rpctypes.ErrUserAlreadyExist) != nil {
		return err
	}
	_, err = d.client.UserGrantRole(ctx, name, name)
	return err
}

func ignore(err, expected error) error {
	if errors.Is(err, expected) {
		return nil
	}
	return err
}
