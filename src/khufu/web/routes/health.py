from fastapi import APIRouter
from sqlalchemy import select
from starlette.responses import JSONResponse

from khufu.store.errors import StorageError
from khufu.web.services import AppServices

router = APIRouter()


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health(services: AppServices) -> JSONResponse:
    try:
        await services.database.read(lambda connection: connection.scalar(select(1)))
    except StorageError:
        return JSONResponse({"status": "no database"}, 503, {"cache-control": "no-store"})
    return JSONResponse({"status": "ok"}, headers={"cache-control": "no-store"})
