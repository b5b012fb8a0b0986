package prune

import (
	"context"
	"slices"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// claimFinder finds the storage that depends on objects which are about to be deleted. It is safe for concurrent use.
type claimFinder struct {
	cluster Cluster
	mu      sync.Mutex
	// shared has the reads of deletes that started together. So none is older than the delete that it serves.
	shared map[sharedRead]func() ([]*unstructured.Unstructured, error)
}

func newClaimFinder(c Cluster) *claimFinder {
	return &claimFinder{cluster: c, shared: map[sharedRead]func() ([]*unstructured.Unstructured, error){}}
}

type sharedRead struct {
	group *cluster.ReadGroup
	id    manifest.ID
}

// claimSearch is one delete's use of a claimFinder. Its read group may be nil.
type claimSearch struct {
	*claimFinder
	group *cluster.ReadGroup
}

// read returns what a target matches. A kind that is not served has no objects.
func (s claimSearch) read(ctx context.Context, target manifest.Target) ([]*unstructured.Unstructured, error) {
	read := func() ([]*unstructured.Unstructured, error) {
		found := await.Look(ctx, s.cluster, target)
		if cluster.IsNoKind(found.Err) {
			return nil, nil
		}
		return found.Objects, found.Err
	}
	if s.group == nil {
		return read()
	}
	key := sharedRead{s.group, target.ID}
	s.mu.Lock()
	if s.shared[key] == nil {
		s.shared[key] = sync.OnceValues(read)
	}
	read = s.shared[key]
	s.mu.Unlock()
	return read()
}

// claimsIn lists the claims of a namespace that are not being deleted. For "" it lists all, and the volumes too.
func (s claimSearch) claimsIn(ctx context.Context, namespace string) ([]*unstructured.Unstructured, error) {
	claims, err := s.read(ctx, manifest.ID{Kind: manifest.Claim.Kind, Namespace: namespace}.V1())
	var volumes []*unstructured.Unstructured
	if err == nil && namespace == "" {
		volumes, err = s.read(ctx, manifest.ID{Kind: manifest.Volume.Kind}.V1())
	}
	isGoing := func(claim *unstructured.Unstructured) bool { return claim.GetDeletionTimestamp() != nil }
	return slices.DeleteFunc(slices.Concat(claims, volumes), isGoing), err
}

// dependentsOf returns the claims and volumes that would be deleted with an object.
func (s claimSearch) dependentsOf(
	ctx context.Context, live *unstructured.Unstructured,
) (dependents []*unstructured.Unstructured, err error) {
	claims, err := s.claimsIn(ctx, live.GetNamespace())
	if err != nil {
		return nil, err
	}
	storage := inventory.StorageOf(live)
	isIt := func(owner *unstructured.Unstructured) bool { return owner.GetUID() == live.GetUID() }
	for _, claim := range claims {
		var owners []*unstructured.Unstructured
		// Only an operator puts objects between its own and a claim.
		if !manifest.IsBuiltIn(manifest.Identify(live).Group) {
			if owners, err = s.ownersOf(ctx, claim, live.GetNamespace() == "", 0); err != nil {
				return nil, err
			}
		}
		isOwner := func(reference metav1.OwnerReference) bool { return reference.UID == live.GetUID() }
		// The controller may not have given a StatefulSet's claims their owner yet.
		if slices.ContainsFunc(lastingOwners(claim), isOwner) || slices.ContainsFunc(owners, isIt) ||
			(storage.DeletesClaims && storage.NamesClaim(claim.GetName())) {
			dependents = append(dependents, claim)
		}
	}
	return dependents, nil
}

// lastingOwners leaves out Pods. A claim that one owns is an ephemeral volume, which goes with every restart.
func lastingOwners(object *unstructured.Unstructured) []metav1.OwnerReference {
	isPod := func(reference metav1.OwnerReference) bool { return reference.Kind == manifest.Pod.Kind }
	return slices.DeleteFunc(object.GetOwnerReferences(), isPod)
}

// ownersOf returns the live owners of an object, and theirs in turn. With withNamespace, its Namespace counts as one.
func (s claimSearch) ownersOf(
	ctx context.Context, object *unstructured.Unstructured, withNamespace bool, depth int,
) (owners []*unstructured.Unstructured, err error) {
	var targets []manifest.Target
	for _, reference := range lastingOwners(object) {
		targets = append(targets, ownerTarget(object, reference))
	}
	if withNamespace && object.GetNamespace() != "" {
		targets = append(targets, manifest.NamespaceNamed(object.GetNamespace()).V1())
	}
	for _, target := range targets {
		found, err := s.read(ctx, target)
		if err == nil && len(found) > 0 && depth < maxOwnerDepth {
			owners = append(owners, found[0])
			found, err = s.ownersOf(ctx, found[0], false, depth+1)
			owners = append(owners, found...)
		}
		if err != nil {
			return nil, err
		}
	}
	return owners, nil
}

// ownerTarget points at an owner of an object.
func ownerTarget(object *unstructured.Unstructured, reference metav1.OwnerReference) manifest.Target {
	kind := schema.FromAPIVersionAndKind(reference.APIVersion, reference.Kind)
	id := manifest.ID{Group: kind.Group, Kind: kind.Kind, Namespace: object.GetNamespace(), Name: reference.Name}
	return manifest.Target{ID: id, Version: kind.Version, AnyVersion: true}
}

// claimsEvidence finds the storage that depends on a recorded object.
func (rm remover) claimsEvidence(
	ctx context.Context, group *cluster.ReadGroup, record inventory.Record, live *unstructured.Unstructured,
) (*inventory.ClaimsEvidence, error) {
	search := claimSearch{rm.claims, group}
	var claims []*unstructured.Unstructured
	var err error
	if record.Storage.HasPasswords {
		claims, err = rm.keptStorage(ctx, search, record)
	} else {
		claims, err = search.dependentsOf(ctx, live)
	}
	if cluster.Is(err, cluster.NotPermitted) {
		return &inventory.ClaimsEvidence{Unreadable: rm.Waiters.Outlet.Secrets.Redact(err.Error())}, nil
	}
	return &inventory.ClaimsEvidence{Claims: claims}, err
}

// keptStorage returns the claims of a Secret's chart that stay in the cluster, though nothing declares them any more.
func (rm remover) keptStorage(
	ctx context.Context, search claimSearch, secret inventory.Record,
) (kept []*unstructured.Unstructured, err error) {
	claims, err := search.claimsIn(ctx, secret.Namespace)
	if err != nil {
		return nil, err
	}
	isOfChart := func(object *unstructured.Unstructured) bool {
		return object.GetAnnotations()[manifest.ReleaseAnnotation] == secret.Chart
	}
	for _, claim := range claims {
		holders, err := search.ownersOf(ctx, claim, false, 0)
		if err != nil {
			return nil, err
		}
		holders = append(holders, claim)
		if !secret.Storage.NamesClaim(claim.GetName()) && !slices.ContainsFunc(holders, isOfChart) {
			continue
		}
		isKept, err := rm.isKept(ctx, claim, holders)
		if err != nil {
			return nil, err
		}
		if isKept {
			kept = append(kept, claim)
		}
	}
	return kept, nil
}

// isKept reports whether a claim is neither still declared nor about to go. Holders are itself and its owners.
func (rm remover) isKept(
	ctx context.Context, claim *unstructured.Unstructured, holders []*unstructured.Unstructured,
) (bool, error) {
	isDeclared := func(staying inventory.Record) bool {
		isIt := func(holder *unstructured.Unstructured) bool { return string(holder.GetUID()) == staying.UID }
		makesIt := !staying.Storage.HasPasswords && staying.Storage.NamesClaim(claim.GetName())
		return makesIt || slices.ContainsFunc(holders, isIt)
	}
	isGarbage := len(lastingOwners(claim)) > 0 && len(holders) == 1
	if isGarbage || slices.ContainsFunc(rm.staying, isDeclared) {
		return false, nil
	}
	for _, holder := range holders {
		record, recorded := rm.before[manifest.Identify(holder)]
		if !recorded || record.Storage.HasPasswords {
			continue
		}
		v, err := rm.decide(ctx, rm.Waiters.For(record.Target()), record)
		if err != nil || v.isGone || v.deletes() {
			return false, err
		}
	}
	return true, nil
}
