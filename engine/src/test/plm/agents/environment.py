import os

region = os.environ.get("REGION", "eu")
machines = cloud.compute.list_instances(region=region)
disks = cloud.storage.list_disks(region=region)
for machine in machines:
    if not machine["running"]:
        cloud.compute.delete_instance(machine["id"])
print(os.path.join(region, str(len(disks))))
